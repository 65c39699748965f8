"""A sphingoid base with an N-acyl group and D-glucosyl at C-1, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:36500",
    "glucosylceramide",
    exact=True,
    scope="is",
    within=("cerebroside", "glycosylceramide"),
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(molecule, acyl="acyl", head="D-glucosyl", charge=0)
