"""An atom of a metal."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import METALS, element_verdict


@program(
    "CHEBI:33521",
    "metal atom",
    exact=True,
    scope="is",
    within="atom",
    screen="[!#1;!#6;!#7;!#8;!#9;!#15;!#16;!#17]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, METALS, "metal")
