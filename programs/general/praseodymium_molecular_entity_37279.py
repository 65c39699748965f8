"""Contains praseodymium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37279",
    "praseodymium molecular entity",
    exact=True,
    scope="contains",
    within="lanthanoid molecular entity",
    screen="[#59]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Pr"], "praseodymium")
