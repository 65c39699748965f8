"""Contains berkelium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37309",
    "berkelium molecular entity",
    exact=True,
    scope="contains",
    within="actinoid molecular entity",
    screen="[#97]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Bk"], "berkelium")
