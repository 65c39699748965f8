"""Has a cinnamaldehyde unit."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:23245",
    "cinnamaldehydes",
    exact=True,
    scope="contains",
    within="enal",
    screen="[CX3H1](=O)C=;!@Cc1ccccc1",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "cinnamaldehyde unit", "[CX3H1](=O)C=;!@Cc1ccccc1")
