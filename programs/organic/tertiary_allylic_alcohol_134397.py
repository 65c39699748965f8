"""Has a tertiary allylic hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:134397",
    "tertiary allylic alcohol",
    exact=True,
    scope="contains",
    within=("allylic alcohol", "tertiary alcohol"),
    screen="[OX2H1][CX4]([#6])([#6])C=C",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "tertiary allylic hydroxy group", "[OX2H1][CX4]([#6])([#6])C=C")
