"""Contains a noble gas."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import NOBLE_GASES, element_verdict


@program(
    "CHEBI:33583",
    "noble gas molecular entity",
    exact=True,
    scope="contains",
    within="main group molecular entity",
    screen="[#2,#10,#18,#36,#54,#86,#118]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, NOBLE_GASES, "noble gas")
