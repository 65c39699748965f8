"""Sphingosine with a 2:0 N-acyl group and acyl at C-1, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:84483",
    "1-O-acyl-N-acetylsphingosine",
    exact=True,
    scope="is",
    within="1-O-acyl-N-acylsphingosine",
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(molecule, base="sphingosine", acyl="2:0", head="acyl", charge=0)
