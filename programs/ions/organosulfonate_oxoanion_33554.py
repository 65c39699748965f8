"""Has a sulfonate group on carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:33554",
    "organosulfonate oxoanion",
    exact=True,
    scope="is",
    within="organic anion",
    screen="[SX4]([#6])(=O)(=O)[O-]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "sulfonate group| on carbon", "[SX4]([#6])(=O)(=O)[O-]")
