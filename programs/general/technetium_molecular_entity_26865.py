"""Contains technetium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:26865",
    "technetium molecular entity",
    exact=True,
    scope="contains",
    within="manganese group molecular entity",
    screen="[#43]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Tc"], "technetium")
