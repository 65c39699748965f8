"""Has exactly two carboxylate groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXYLATE, count_verdict


@program(
    "CHEBI:28965",
    "dicarboxylic acid dianion",
    exact=True,
    scope="is",
    within=("carboxylic acid dianion", "dicarboxylic acid anion"),
)
def classify(molecule: Molecule) -> Verdict:
    return count_verdict(molecule, 2, "carboxylate group", CARBOXYLATE)
