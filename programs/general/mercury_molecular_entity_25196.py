"""Contains mercury."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:25196",
    "mercury molecular entity",
    exact=True,
    scope="contains",
    within="zinc group molecular entity",
    screen="[#80]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Hg"], "mercury")
