"""Contains rubidium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37126",
    "rubidium molecular entity",
    exact=True,
    scope="contains",
    within="alkali metal molecular entity",
    screen="[#37]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Rb"], "rubidium")
