"""Has a thiol group on a saturated carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:47908",
    "alkanethiol",
    exact=True,
    scope="contains",
    within="thiol",
    screen="[SX2H1][CX4]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "thiol group| on a saturated carbon", "[SX2H1][CX4]")
