"""Has exactly four carboxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXY, count_verdict


@program(
    "CHEBI:35742",
    "tetracarboxylic acid",
    exact=True,
    scope="is",
    within=("carboxylic acid", "molecule"),
)
def classify(molecule: Molecule) -> Verdict:
    return count_verdict(molecule, 4, "carboxy group", CARBOXY)
