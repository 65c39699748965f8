"""Glycerol with alkyl at sn-1, 2:0 acyl at sn-2 and phosphocholine at sn-3, as a zwitterion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:36707",
    "2-acetyl-1-alkyl-sn-glycero-3-phosphocholine",
    exact=True,
    scope="is",
    within="2-acyl-1-alkyl-sn-glycero-3-phosphocholine",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "alkyl", "2:0", "phosphocholine", sn=True, charge="zwitterion")
