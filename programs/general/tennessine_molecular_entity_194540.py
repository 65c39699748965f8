"""Contains tennessine."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:194540",
    "tennessine molecular entity",
    exact=True,
    scope="contains",
    within="halogen molecular entity",
    screen="[#117]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Ts"], "tennessine")
