"""Contains bismuth."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37196",
    "bismuth molecular entity",
    exact=True,
    scope="contains",
    within="pnictogen molecular entity",
    screen="[#83]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Bi"], "bismuth")
