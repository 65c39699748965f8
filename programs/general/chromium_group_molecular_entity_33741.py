"""Contains a group 6 element."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict, periodic_group


@program(
    "CHEBI:33741",
    "chromium group molecular entity",
    exact=True,
    scope="contains",
    within="d-block molecular entity",
    screen="[#24,#42,#74,#106]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, periodic_group(6), "group 6 element")
