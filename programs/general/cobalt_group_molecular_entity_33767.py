"""Contains a group 9 element."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict, periodic_group


@program(
    "CHEBI:33767",
    "cobalt group molecular entity",
    exact=True,
    scope="contains",
    within="d-block molecular entity",
    screen="[#27,#45,#77,#109]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, periodic_group(9), "group 9 element")
