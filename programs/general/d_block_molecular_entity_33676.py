"""Contains a d-block element."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.elements import D_BLOCK, element_verdict


@program(
    "CHEBI:33676",
    "d-block molecular entity",
    exact=True,
    scope="contains",
    within="transition element molecular entity",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, D_BLOCK, "d-block element")
