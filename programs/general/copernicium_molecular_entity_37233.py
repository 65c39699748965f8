"""Contains copernicium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37233",
    "copernicium molecular entity",
    exact=True,
    scope="contains",
    within="zinc group molecular entity",
    screen="[#112]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Cn"], "copernicium")
