"""Contains einsteinium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37311",
    "einsteinium molecular entity",
    exact=True,
    scope="contains",
    within="actinoid molecular entity",
    screen="[#99]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Es"], "einsteinium")
