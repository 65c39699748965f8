"""Has a carboxamide group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXAMIDE, group_verdict


@program(
    "CHEBI:37622",
    "carboxamide",
    exact=True,
    scope="contains",
    within=("primary amide", "organonitrogen compound", "organooxygen compound"),
    screen="[#6](=O)[#7X3]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "carboxamide group", CARBOXAMIDE)
