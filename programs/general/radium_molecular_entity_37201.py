"""Contains radium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37201",
    "radium molecular entity",
    exact=True,
    scope="contains",
    within="alkaline earth molecular entity",
    screen="[#88]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Ra"], "radium")
