"""Contains thallium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37110",
    "thallium molecular entity",
    exact=True,
    scope="contains",
    within="boron group molecular entity",
    screen="[#81]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Tl"], "thallium")
