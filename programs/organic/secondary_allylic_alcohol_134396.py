"""Has a secondary allylic hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:134396",
    "secondary allylic alcohol",
    exact=True,
    scope="contains",
    within=("allylic alcohol", "secondary alcohol"),
    screen="[OX2H1][CX4H1]([#6])C=C",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "secondary allylic hydroxy group", "[OX2H1][CX4H1]([#6])C=C")
