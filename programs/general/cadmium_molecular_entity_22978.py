"""Contains cadmium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:22978",
    "cadmium molecular entity",
    exact=True,
    scope="contains",
    within="zinc group molecular entity",
    screen="[#48]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Cd"], "cadmium")
