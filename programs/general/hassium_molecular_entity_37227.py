"""Contains hassium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37227",
    "hassium molecular entity",
    exact=True,
    scope="contains",
    within="iron group molecular entity",
    screen="[#108]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Hs"], "hassium")
