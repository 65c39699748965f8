"""Has exactly one carboxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXY, count_verdict


@program(
    "CHEBI:25384",
    "monocarboxylic acid",
    exact=True,
    scope="is",
    within=("carboxylic acid", "molecule"),
)
def classify(molecule: Molecule) -> Verdict:
    return count_verdict(molecule, 1, "carboxy group", CARBOXY)
