"""Has a sulfone group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:35850",
    "sulfone",
    exact=True,
    scope="contains",
    within="organosulfur compound",
    screen="[SX4](=O)(=O)([#6])[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "sulfone group", "[SX4](=O)(=O)([#6])[#6]")
