"""A sphingolipid whose base is N-acylated sphingosine."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:82830", "sphingosine-based sphingolipid", exact=True, scope="is", within="sphingolipid"
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge > 0 and sphingoid_with(molecule, head="phosphocholine"):
        return no("is a protonated sphingomyelin, which ChEBI keeps apart from the zwitterion")
    return sphingoid_with(molecule, base="sphingosine", acyl="acyl")
