"""Contains iodine."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:24860",
    "iodine molecular entity",
    exact=True,
    scope="contains",
    within="halogen molecular entity",
    screen="[#53]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["I"], "iodine")
