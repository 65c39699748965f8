"""Contains rhenium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37225",
    "rhenium molecular entity",
    exact=True,
    scope="contains",
    within="manganese group molecular entity",
    screen="[#75]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Re"], "rhenium")
