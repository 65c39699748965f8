"""Contains vanadium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:27275",
    "vanadium molecular entity",
    exact=True,
    scope="contains",
    within="vanadium group molecular entity",
    screen="[#23]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["V"], "vanadium")
