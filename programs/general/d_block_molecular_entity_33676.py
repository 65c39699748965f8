"""Contains a d-block element."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import D_BLOCK, element_verdict


@program(
    "CHEBI:33676",
    "d-block molecular entity",
    exact=True,
    scope="contains",
    within="transition element molecular entity",
    screen="[!#1;!#6;!#7;!#8;!#9;!#15;!#16;!#17]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, D_BLOCK, "d-block element")
