"""Contains tungsten."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:33742",
    "tungsten molecular entity",
    exact=True,
    scope="contains",
    within="chromium group molecular entity",
    screen="[#74]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["W"], "tungsten")
