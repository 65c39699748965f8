"""Contains barium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37133",
    "barium molecular entity",
    exact=True,
    scope="contains",
    within="alkaline earth molecular entity",
    screen="[#56]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Ba"], "barium")
