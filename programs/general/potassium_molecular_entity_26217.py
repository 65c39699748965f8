"""Contains potassium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:26217",
    "potassium molecular entity",
    exact=True,
    scope="contains",
    within="alkali metal molecular entity",
    screen="[#19]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["K"], "potassium")
