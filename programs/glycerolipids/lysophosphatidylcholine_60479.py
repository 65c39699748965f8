"""Glycerol with acyl and hydroxy in either order, and phosphocholine at C-3, as a zwitterion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:60479", "lysophosphatidylcholine", exact=True, scope="is", within="glycerophosphocholine"
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "H", "phosphocholine", unordered=2, charge="zwitterion")
