"""Contains a group 5 element."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict, periodic_group


@program(
    "CHEBI:33746",
    "vanadium group molecular entity",
    exact=True,
    scope="contains",
    within="d-block molecular entity",
    screen="[#23,#41,#73,#105]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, periodic_group(5), "group 5 element")
