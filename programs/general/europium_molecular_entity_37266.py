"""Contains europium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37266",
    "europium molecular entity",
    exact=True,
    scope="contains",
    within="lanthanoid molecular entity",
    screen="[#63]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Eu"], "europium")
