"""Has a sulfate group on a saturated carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:29281",
    "alkyl sulfate",
    exact=True,
    scope="contains",
    within=("sulfuric ester", "organic sulfate"),
    screen="[SX4](=O)(=O)(O)O[CX4]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "sulfate group| on a saturated carbon", "[SX4](=O)(=O)(O)O[CX4]")
