"""Contains bohrium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37226",
    "bohrium molecular entity",
    exact=True,
    scope="contains",
    within="manganese group molecular entity",
    screen="[#107]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Bh"], "bohrium")
