"""Sphingosine with an N-acyl group and D-galactose, sulfated or not, at C-1."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:83866",
    "N-acyl-D-galactosylsphingosine",
    exact=True,
    scope="is",
    within=("galactosylceramide", "sphingosine-based sphingolipid"),
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(molecule, base="sphingosine", acyl="acyl", head="D-galactosyl-based")
