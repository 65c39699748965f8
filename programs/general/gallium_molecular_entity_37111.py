"""Contains gallium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37111",
    "gallium molecular entity",
    exact=True,
    scope="contains",
    within="boron group molecular entity",
    screen="[#31]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Ga"], "gallium")
