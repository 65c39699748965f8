"""Contains molybdenum."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:25370",
    "molybdenum molecular entity",
    exact=True,
    scope="contains",
    within="chromium group molecular entity",
    screen="[#42]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Mo"], "molybdenum")
