"""Has an azido group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:22680",
    "azide",
    exact=True,
    scope="contains",
    within="nitrogen molecular entity",
    screen="[NX2+](=N)=[N-]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "azido group", "[NX2+](=N)=[N-]")
