"""Has a sulfate group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:26820",
    "sulfates",
    exact=True,
    scope="contains",
    within="sulfuric acid derivative",
    screen="[SX4](=O)(=O)(O)O",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "sulfate group", "[SX4](=O)(=O)(O)O")
