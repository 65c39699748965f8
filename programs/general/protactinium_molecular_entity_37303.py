"""Contains protactinium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37303",
    "protactinium molecular entity",
    exact=True,
    scope="contains",
    within="actinoid molecular entity",
    screen="[#91]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Pa"], "protactinium")
