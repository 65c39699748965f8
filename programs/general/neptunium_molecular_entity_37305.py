"""Contains neptunium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37305",
    "neptunium molecular entity",
    exact=True,
    scope="contains",
    within="actinoid molecular entity",
    screen="[#93]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Np"], "neptunium")
