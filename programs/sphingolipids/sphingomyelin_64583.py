"""A sphingoid base with an N-acyl group and phosphocholine at C-1, as a zwitterion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program("CHEBI:64583", "sphingomyelin", exact=True, scope="is", within="phosphosphingolipid")
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(molecule, acyl="acyl", head="phosphocholine", charge="zwitterion")
