"""Contains oxygen."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:25806",
    "oxygen molecular entity",
    exact=True,
    scope="contains",
    within="chalcogen molecular entity",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["O"], "oxygen")
