"""Contains californium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37310",
    "californium molecular entity",
    exact=True,
    scope="contains",
    within="actinoid molecular entity",
    screen="[#98]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Cf"], "californium")
