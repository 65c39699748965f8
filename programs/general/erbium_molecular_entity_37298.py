"""Contains erbium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37298",
    "erbium molecular entity",
    exact=True,
    scope="contains",
    within="lanthanoid molecular entity",
    screen="[#68]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Er"], "erbium")
