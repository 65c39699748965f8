"""Has a primary allylic hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:134394",
    "primary allylic alcohol",
    exact=True,
    scope="contains",
    within=("allylic alcohol", "primary alcohol"),
    screen="[OX2H1][CH2]C=C",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "primary allylic hydroxy group", "[OX2H1][CH2]C=C")
