"""Contains bromine."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:22928",
    "bromine molecular entity",
    exact=True,
    scope="contains",
    within="halogen molecular entity",
    screen="[#35]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Br"], "bromine")
