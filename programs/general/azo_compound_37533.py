"""Has an azo group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:37533",
    "azo compound",
    exact=True,
    scope="contains",
    within="nitrogen molecular entity",
    screen="[NX2+0]([#6])=[NX2+0][#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "azo group", "[NX2+0]([#6])=[NX2+0][#6]")
