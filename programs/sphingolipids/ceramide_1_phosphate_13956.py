"""A sphingoid base with an N-acyl group and phosphate at C-1, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:13956",
    "ceramide 1-phosphate",
    exact=True,
    scope="is",
    within=("phosphosphingolipid", "ceramide"),
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(molecule, acyl="acyl", head="phosphate", charge=0)
