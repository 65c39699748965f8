"""Glycerol with acyl at sn-1, an ether chain at sn-2 and phosphocholine at sn-3, as a
zwitterion.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:65215",
    "1-acyl-2-alkyl-sn-glycero-3-phosphocholine",
    exact=True,
    scope="is",
    within="alkyl,acyl-sn-glycero-3-phosphocholine",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "ether", "phosphocholine", sn=True, charge="zwitterion")
