"""Contains a group 10 element."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict, periodic_group


@program(
    "CHEBI:33747",
    "nickel group molecular entity",
    exact=True,
    scope="contains",
    within="d-block molecular entity",
    screen="[#28,#46,#78,#110]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, periodic_group(10), "group 10 element")
