"""Contains astatine."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37138",
    "astatine molecular entity",
    exact=True,
    scope="contains",
    within="halogen molecular entity",
    screen="[#85]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["At"], "astatine")
