"""Contains a transition element."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import TRANSITION_ELEMENTS, element_verdict


@program(
    "CHEBI:33497",
    "transition element molecular entity",
    exact=True,
    scope="contains",
    screen="[!#1;!#6;!#7;!#8;!#9;!#15;!#16;!#17]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, TRANSITION_ELEMENTS, "transition element")
