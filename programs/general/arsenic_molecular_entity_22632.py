"""Contains arsenic."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:22632",
    "arsenic molecular entity",
    exact=True,
    scope="contains",
    within="pnictogen molecular entity",
    screen="[#33]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["As"], "arsenic")
