"""Contains mendelevium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37313",
    "mendelevium molecular entity",
    exact=True,
    scope="contains",
    within="actinoid molecular entity",
    screen="[#101]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Md"], "mendelevium")
