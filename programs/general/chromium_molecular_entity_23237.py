"""Contains chromium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:23237",
    "chromium molecular entity",
    exact=True,
    scope="contains",
    within="chromium group molecular entity",
    screen="[#24]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Cr"], "chromium")
