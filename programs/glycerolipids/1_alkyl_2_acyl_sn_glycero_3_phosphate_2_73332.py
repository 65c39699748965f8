"""Glycerol with an ether chain at sn-1, acyl at sn-2 and phosphate at sn-3, with a charge of 2-."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:73332",
    "1-alkyl-2-acyl-sn-glycero-3-phosphate(2-)",
    exact=True,
    scope="is",
    within=(
        "alkyl,acyl-sn-glycerol 3-phosphate(2-)",
        "1-alkyl-2-acyl-glycero-3-phosphate(2-)",
        "glycerolipid",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "ether", "acyl", "phosphate", sn=True, charge=-2)
