"""Contains a group 4 element."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict, periodic_group


@program(
    "CHEBI:33768",
    "titanium group molecular entity",
    exact=True,
    scope="contains",
    within="d-block molecular entity",
    screen="[#22,#40,#72,#104]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, periodic_group(4), "group 4 element")
