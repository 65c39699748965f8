"""Has a sulfate ester group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import SULFURIC_ESTER, group_verdict


@program(
    "CHEBI:26819",
    "sulfuric ester",
    exact=True,
    scope="contains",
    within=("sulfuric acid derivative", "ester"),
    screen="[SX4](=O)(=O)([OX2,OX1-])[OX2][#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "sulfate ester group", SULFURIC_ESTER)
