"""Has a hydroperoxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:35923",
    "hydroperoxide",
    exact=True,
    scope="contains",
    within="hydroxides",
    screen="[OX2H1][OX2H0]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "hydroperoxy group", "[OX2H1][OX2H0]")
