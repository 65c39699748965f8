"""Contains fluorine."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:24062",
    "fluorine molecular entity",
    exact=True,
    scope="contains",
    within="halogen molecular entity",
    screen="[#9]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["F"], "fluorine")
