"""Contains seaborgium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37224",
    "seaborgium molecular entity",
    exact=True,
    scope="contains",
    within="chromium group molecular entity",
    screen="[#106]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Sg"], "seaborgium")
