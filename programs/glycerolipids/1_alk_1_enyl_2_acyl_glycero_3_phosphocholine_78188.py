"""Glycerol with alkenyl at C-1, acyl at C-2 and phosphocholine at C-3, as a zwitterion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:78188",
    "1-(alk-1-enyl)-2-acyl-glycero-3-phosphocholine",
    exact=True,
    scope="is",
    within="glycerophosphocholine",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "alkenyl", "acyl", "phosphocholine", charge="zwitterion")
