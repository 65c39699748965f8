"""Glycerol with acyl at sn-1, 16:0 acyl at sn-2 and phosphocholine at sn-3, as a zwitterion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:75279",
    "1-acyl-2-hexadecanoyl-sn-glycero-3-phosphocholine",
    exact=True,
    scope="is",
    within="1,2-diacyl-sn-glycero-3-phosphocholine",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "n-16:0", "phosphocholine", sn=True, charge="zwitterion")
