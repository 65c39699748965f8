"""Has a sulfonate group on a saturated carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:134249",
    "alkanesulfonate oxoanion",
    exact=True,
    scope="is",
    within="organosulfonate oxoanion",
    screen="[SX4]([CX4])(=O)(=O)[O-]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "sulfonate group| on a saturated carbon", "[SX4]([CX4])(=O)(=O)[O-]"
    )
