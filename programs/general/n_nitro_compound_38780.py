"""Has a nitro group on nitrogen."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:38780",
    "N-nitro compound",
    exact=True,
    scope="contains",
    within="nitro compound",
    screen="[NX3+](=O)([O-])[#7]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "nitro group| on nitrogen", "[NX3+](=O)([O-])[#7]")
