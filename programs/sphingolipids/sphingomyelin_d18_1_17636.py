"""Sphingosine with an N-acyl group and phosphocholine at C-1, as a zwitterion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program("CHEBI:17636", "sphingomyelin d18:1", exact=True, scope="is", within="sphingomyelin")
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(
        molecule, base="sphingosine", acyl="acyl", head="phosphocholine", charge="zwitterion"
    )
