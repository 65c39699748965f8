"""Sphingosine with an N-acyl group and acyl at C-1, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:76222", "1-O-acyl-N-acylsphingosine", exact=True, scope="is", within="1-O-acylceramide"
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(molecule, base="sphingosine", acyl="acyl", head="acyl", charge=0)
