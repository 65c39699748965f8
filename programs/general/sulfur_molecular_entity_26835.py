"""Contains sulfur."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:26835",
    "sulfur molecular entity",
    exact=True,
    scope="contains",
    within="chalcogen molecular entity",
    screen="[#16]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["S"], "sulfur")
