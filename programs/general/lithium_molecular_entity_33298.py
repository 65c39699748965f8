"""Contains lithium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:33298",
    "lithium molecular entity",
    exact=True,
    scope="contains",
    within="alkali metal molecular entity",
    screen="[#3]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Li"], "lithium")
