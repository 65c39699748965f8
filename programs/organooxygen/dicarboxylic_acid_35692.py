"""Has exactly two carboxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXY, count_verdict


@program(
    "CHEBI:35692",
    "dicarboxylic acid",
    exact=True,
    scope="is",
    within=("dicarboxylic acids and O-substituted derivatives", "carboxylic acid", "molecule"),
)
def classify(molecule: Molecule) -> Verdict:
    return count_verdict(molecule, 2, "carboxy group", CARBOXY)
