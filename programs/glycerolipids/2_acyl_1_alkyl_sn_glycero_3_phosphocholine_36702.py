"""Glycerol with an alkyl chain at sn-1, acyl at sn-2 and phosphocholine at sn-3, as a
zwitterion.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:36702",
    "2-acyl-1-alkyl-sn-glycero-3-phosphocholine",
    exact=True,
    scope="is",
    within=(
        "1-alkyl-2-acyl-glycero-3-phosphocholine",
        "alkyl,acyl-sn-glycero-3-phosphocholine",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "alkyl", "acyl", "phosphocholine", sn=True, charge="zwitterion")
