"""Contains platinum."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:33749",
    "platinum molecular entity",
    exact=True,
    scope="contains",
    within="nickel group molecular entity",
    screen="[#78]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Pt"], "platinum")
