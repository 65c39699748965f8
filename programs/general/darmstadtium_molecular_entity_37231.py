"""Contains darmstadtium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37231",
    "darmstadtium molecular entity",
    exact=True,
    scope="contains",
    within="nickel group molecular entity",
    screen="[#110]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Ds"], "darmstadtium")
