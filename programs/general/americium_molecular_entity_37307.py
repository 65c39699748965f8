"""Contains americium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37307",
    "americium molecular entity",
    exact=True,
    scope="contains",
    within="actinoid molecular entity",
    screen="[#95]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Am"], "americium")
