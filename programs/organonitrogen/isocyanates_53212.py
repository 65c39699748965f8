"""Has an isocyanate group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:53212",
    "isocyanates",
    exact=True,
    scope="contains",
    within=("organonitrogen compound", "organooxygen compound"),
    screen="[NX2]=C=O",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "isocyanate group", "[NX2]=C=O")
