"""Contains actinium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37216",
    "actinium molecular entity",
    exact=True,
    scope="contains",
    within=("scandium group molecular entity", "actinoid molecular entity"),
    screen="[#89]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Ac"], "actinium")
