"""Has a hydroperoxy group on an organyl carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ORGANYL, group_verdict


@program(
    "CHEBI:35924",
    "peroxol",
    exact=True,
    scope="contains",
    within=("hydroperoxide", "chalcoperoxol", "organooxygen compound"),
    screen="[OX2H1][OX2][#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "hydroperoxy group| on an organyl carbon", f"[OX2H1][OX2]{ORGANYL}"
    )
