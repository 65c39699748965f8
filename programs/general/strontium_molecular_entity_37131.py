"""Contains strontium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37131",
    "strontium molecular entity",
    exact=True,
    scope="contains",
    within="alkaline earth molecular entity",
    screen="[#38]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Sr"], "strontium")
