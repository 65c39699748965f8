"""Contains caesium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37128",
    "caesium molecular entity",
    exact=True,
    scope="contains",
    within="alkali metal molecular entity",
    screen="[#55]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Cs"], "caesium")
