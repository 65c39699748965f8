"""Contains holmium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37297",
    "holmium molecular entity",
    exact=True,
    scope="contains",
    within="lanthanoid molecular entity",
    screen="[#67]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Ho"], "holmium")
