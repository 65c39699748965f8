"""Contains argon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:36908",
    "argon molecular entity",
    exact=True,
    scope="contains",
    within="noble gas molecular entity",
    screen="[#18]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Ar"], "argon")
