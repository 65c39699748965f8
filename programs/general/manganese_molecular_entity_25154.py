"""Contains manganese."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:25154",
    "manganese molecular entity",
    exact=True,
    scope="contains",
    within="manganese group molecular entity",
    screen="[#25]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Mn"], "manganese")
