"""Has a sulfamate anion group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:61660",
    "organic sulfamate oxoanion",
    exact=True,
    scope="is",
    within=("sulfur oxoanion", "organic anion"),
    screen="[SX4](N[#6])(=O)(=O)[O-]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "sulfamate anion group", "[SX4](N[#6])(=O)(=O)[O-]")
