"""Sphinganine with an N-acyl group and H or glycosyl-based at C-1, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:31488",
    "N-acylsphinganine",
    exact=True,
    scope="is",
    within=("sphinganine-based sphingolipid", "dihydroceramide"),
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(
        molecule, base="sphinganine", acyl="acyl", head="H|glycosyl-based", charge=0
    )
