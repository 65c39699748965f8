"""Contains promethium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37281",
    "promethium molecular entity",
    exact=True,
    scope="contains",
    within="lanthanoid molecular entity",
    screen="[#61]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Pm"], "promethium")
