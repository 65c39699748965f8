"""Has an allylic hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:134361",
    "allylic alcohol",
    exact=True,
    scope="contains",
    within=("olefinic compound", "alcohol"),
    screen="[OX2H1][CX4]C=C",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "allylic hydroxy group", "[OX2H1][CX4]C=C")
