"""Contains samarium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37282",
    "samarium molecular entity",
    exact=True,
    scope="contains",
    within="lanthanoid molecular entity",
    screen="[#62]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Sm"], "samarium")
