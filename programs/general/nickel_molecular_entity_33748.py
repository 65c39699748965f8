"""Contains nickel."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:33748",
    "nickel molecular entity",
    exact=True,
    scope="contains",
    within="nickel group molecular entity",
    screen="[#28]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Ni"], "nickel")
