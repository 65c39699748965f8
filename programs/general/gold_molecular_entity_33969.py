"""Contains gold."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:33969",
    "gold molecular entity",
    exact=True,
    scope="contains",
    within="copper group molecular entity",
    screen="[#79]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Au"], "gold")
