"""A sulfate with a metal as a cation."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import METALS, element_verdict


@program(
    "CHEBI:51336",
    "metal sulfate",
    exact=True,
    scope="assembly",
    within="inorganic sulfate salt",
    screen="[!#1;!#6;!#7;!#8;!#9;!#15;!#16;!#17]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, METALS, "metal")
