"""Has an ionised sulfate ester group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:58958",
    "organosulfate oxoanion",
    exact=True,
    scope="is",
    within=("sulfur oxoanion", "organic anion"),
    screen="[SX4](O[#6])(=O)(=O)[O-]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "ionised sulfate ester group", "[SX4](O[#6])(=O)(=O)[O-]")
