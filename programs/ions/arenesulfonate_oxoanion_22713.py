"""Has a sulfonate group on an aromatic ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:22713",
    "arenesulfonate oxoanion",
    exact=True,
    scope="is",
    within="organosulfonate oxoanion",
    screen="[SX4](c)(=O)(=O)[O-]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "sulfonate group| on an aromatic ring", "[SX4](c)(=O)(=O)[O-]")
