"""Sphingosine with an N-acyl group and hydroxy at C-1, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:52639",
    "N-acylsphingosine",
    exact=True,
    scope="is",
    within=("sphingosine-based sphingolipid", "N-acylsphingoid"),
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(molecule, base="sphingosine", acyl="acyl", head="H", charge=0)
