"""An atom of a d-block element."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import D_BLOCK, element_verdict


@program(
    "CHEBI:33561",
    "d-block element atom",
    exact=True,
    scope="is",
    within="transition element atom",
    screen="[!#1;!#6;!#7;!#8;!#9;!#15;!#16;!#17]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, D_BLOCK, "d-block element")
