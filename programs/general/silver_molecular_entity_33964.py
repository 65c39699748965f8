"""Contains silver."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:33964",
    "silver molecular entity",
    exact=True,
    scope="contains",
    within="copper group molecular entity",
    screen="[#47]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Ag"], "silver")
