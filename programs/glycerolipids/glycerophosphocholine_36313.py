"""Glycerol with any group at C-1, any group at C-2 and phosphocholine at C-3, as a zwitterion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:36313", "glycerophosphocholine", exact=True, scope="is", within="glycerophospholipid"
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "any", "any", "phosphocholine", charge="zwitterion")
