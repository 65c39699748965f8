"""Has a sulfonium group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:26830",
    "sulfonium compound",
    exact=True,
    scope="contains",
    within="sulfur molecular entity",
    screen="[SX3+]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "sulfonium group", "[SX3+;!$(S[O-])]")
