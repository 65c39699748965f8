"""Glycerol with 18:0 acyl at C-1, 22:5 acyl at C-2 and phosphocholine at C-3, as a zwitterion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:90462",
    "phosphatidylcholine (18:0/22:5)",
    exact=True,
    scope="is",
    within="phosphatidylcholine 40:5",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "18:0", "22:5", "phosphocholine", charge="zwitterion")
