"""Glycerol with acyl at C-1, acyl at C-2 and phosphocholine at C-3, as a zwitterion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:64482", "phosphatidylcholine", exact=True, scope="is", within="glycerophosphocholine"
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", "phosphocholine", charge="zwitterion")
