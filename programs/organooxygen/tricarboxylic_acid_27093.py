"""Has exactly three carboxy groups, and no carboxylate."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.functional import CARBOXY, CARBOXYLATE, count_verdict


@program(
    "CHEBI:27093",
    "tricarboxylic acid",
    exact=True,
    scope="is",
    within=("carboxylic acid", "molecule"),
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.has(CARBOXYLATE):
        return no("has a carboxylate group, so is an inner salt of another acid")
    return count_verdict(molecule, 3, "carboxy group", CARBOXY)
