"""An atom of a f-block element."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import F_BLOCK, element_verdict


@program(
    "CHEBI:33562",
    "f-block element atom",
    exact=True,
    scope="is",
    within="transition element atom",
    screen="[!#1;!#6;!#7;!#8;!#9;!#15;!#16;!#17]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, F_BLOCK, "f-block element")
