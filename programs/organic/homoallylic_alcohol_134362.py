"""Has a homoallylic hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:134362",
    "homoallylic alcohol",
    exact=True,
    scope="contains",
    within=("alcohol", "olefinic compound"),
    screen="[OX2H1][CX4][CX4]C=C",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "homoallylic hydroxy group", "[OX2H1][CX4][CX4]C=C")
