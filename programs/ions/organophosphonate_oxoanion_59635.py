"""Has an ionised phosphonate group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:59635",
    "organophosphonate oxoanion",
    exact=True,
    scope="is",
    within=("organic anion", "phosphorus oxoacids and derivatives"),
    screen="[PX4]([#6])(=O)(O)[O-]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "ionised phosphonate group", "[PX4]([#6])(=O)(O)[O-]")
