"""Contains iron."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:24873",
    "iron molecular entity",
    exact=True,
    scope="contains",
    within="iron group molecular entity",
    screen="[#26]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Fe"], "iron")
