"""Contains boron."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:22916",
    "boron molecular entity",
    exact=True,
    scope="contains",
    within="boron group molecular entity",
    screen="[#5]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["B"], "boron")
