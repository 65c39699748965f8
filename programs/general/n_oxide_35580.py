"""Has an N-oxide group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict
from molkind.chem.groups.nitrogen import N_OXIDE


@program(
    "CHEBI:35580",
    "N-oxide",
    exact=True,
    scope="contains",
    within=("heteroatomic molecular entity", "oxygen molecular entity"),
    screen="[#7+][OX1-]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "N-oxide group", N_OXIDE)
