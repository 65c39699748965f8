"""A sphingolipid built on N-acylated sphingosine."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:82830", "sphingosine-based sphingolipid", exact=True, scope="is", within="sphingolipid"
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(molecule, base="sphingosine", acyl="acyl")
