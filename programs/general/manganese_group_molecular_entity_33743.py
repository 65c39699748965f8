"""Contains a group 7 element."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict, periodic_group


@program(
    "CHEBI:33743",
    "manganese group molecular entity",
    exact=True,
    scope="contains",
    within="d-block molecular entity",
    screen="[#25,#43,#75,#107]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, periodic_group(7), "group 7 element")
