"""Contains roentgenium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37232",
    "roentgenium molecular entity",
    exact=True,
    scope="contains",
    within="copper group molecular entity",
    screen="[#111]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Rg"], "roentgenium")
