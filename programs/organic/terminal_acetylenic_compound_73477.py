"""Has a terminal triple bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:73477",
    "terminal acetylenic compound",
    exact=True,
    scope="contains",
    within="acetylenic compound",
    screen="[CH]#C",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "terminal triple bond", "[CH]#C")
