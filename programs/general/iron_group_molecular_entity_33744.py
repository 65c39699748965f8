"""Contains a group 8 element."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict, periodic_group


@program(
    "CHEBI:33744",
    "iron group molecular entity",
    exact=True,
    scope="contains",
    within="d-block molecular entity",
    screen="[#26,#44,#76,#108]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, periodic_group(8), "group 8 element")
