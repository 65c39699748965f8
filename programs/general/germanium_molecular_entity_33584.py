"""Contains germanium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:33584",
    "germanium molecular entity",
    exact=True,
    scope="contains",
    within="carbon group molecular entity",
    screen="[#32]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Ge"], "germanium")
