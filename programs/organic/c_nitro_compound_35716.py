"""Has a nitro group on carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:35716",
    "C-nitro compound",
    exact=True,
    scope="contains",
    within="nitro compound",
    screen="[NX3+](=O)([O-])[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "nitro group| on carbon", "[NX3+](=O)([O-])[#6]")
