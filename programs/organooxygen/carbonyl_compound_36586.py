"""Has a carbonyl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:36586",
    "carbonyl compound",
    exact=True,
    scope="contains",
    within=("organic oxo compound", "organooxygen compound"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "carbonyl group", "[OX1]=[#6]")
