"""Contains chlorine."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:23117",
    "chlorine molecular entity",
    exact=True,
    scope="contains",
    within="halogen molecular entity",
    screen="[#17]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Cl"], "chlorine")
