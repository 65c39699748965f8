"""Has two or more amino groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import count_verdict
from molkind.chem.groups.nitrogen import AMINO


@program(
    "CHEBI:88061",
    "polyamine",
    exact=True,
    scope="is",
    within=("organic amino compound", "molecule"),
)
def classify(molecule: Molecule) -> Verdict:
    return count_verdict(molecule, 2, "amino group", AMINO, or_more=True)
