"""Has a nitro group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:35715",
    "nitro compound",
    exact=True,
    scope="contains",
    within="nitrogen molecular entity",
    screen="[NX3+](=O)[O-]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "nitro group", "[NX3+;!$(N([OD1])([OD1])[OD1])](=O)[O-]")
