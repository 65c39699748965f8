"""Contains nobelium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37314",
    "nobelium molecular entity",
    exact=True,
    scope="contains",
    within="actinoid molecular entity",
    screen="[#102]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["No"], "nobelium")
