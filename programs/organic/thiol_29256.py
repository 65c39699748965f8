"""Has a thiol group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import THIOL, group_verdict


@program(
    "CHEBI:29256",
    "thiol",
    exact=True,
    scope="contains",
    within="organosulfur compound",
    screen="[SX2H1][#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "thiol group", THIOL)
