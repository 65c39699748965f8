"""Contains an alkali metal."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import ALKALI_METALS, element_verdict


@program(
    "CHEBI:33296",
    "alkali metal molecular entity",
    exact=True,
    scope="contains",
    within="s-block molecular entity",
    screen="[#3,#11,#19,#37,#55,#87]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ALKALI_METALS, "alkali metal")
