"""Contains sodium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:26712",
    "sodium molecular entity",
    exact=True,
    scope="contains",
    within="alkali metal molecular entity",
    screen="[#11]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Na"], "sodium")
