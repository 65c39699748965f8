"""Contains uranium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:33499",
    "uranium molecular entity",
    exact=True,
    scope="contains",
    within="actinoid molecular entity",
    screen="[#92]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["U"], "uranium")
