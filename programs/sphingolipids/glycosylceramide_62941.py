"""A sphingoid base with an N-acyl group and glycosyl-based at C-1, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:62941",
    "glycosylceramide",
    exact=True,
    scope="is",
    within=("glycosphingolipid", "ceramide"),
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(molecule, acyl="acyl", head="glycosyl-based", charge=0)
