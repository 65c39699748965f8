"""Contains calcium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:22985",
    "calcium molecular entity",
    exact=True,
    scope="contains",
    within="alkaline earth molecular entity",
    screen="[#20]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Ca"], "calcium")
