"""Contains dysprosium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37295",
    "dysprosium molecular entity",
    exact=True,
    scope="contains",
    within="lanthanoid molecular entity",
    screen="[#66]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Dy"], "dysprosium")
