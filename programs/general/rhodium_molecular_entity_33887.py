"""Contains rhodium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:33887",
    "rhodium molecular entity",
    exact=True,
    scope="contains",
    within="cobalt group molecular entity",
    screen="[#45]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Rh"], "rhodium")
