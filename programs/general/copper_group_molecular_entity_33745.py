"""Contains a group 11 element."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict, periodic_group


@program(
    "CHEBI:33745",
    "copper group molecular entity",
    exact=True,
    scope="contains",
    within="d-block molecular entity",
    screen="[#29,#47,#79,#111]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, periodic_group(11), "group 11 element")
