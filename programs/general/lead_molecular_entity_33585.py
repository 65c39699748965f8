"""Contains lead."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:33585",
    "lead molecular entity",
    exact=True,
    scope="contains",
    within="carbon group molecular entity",
    screen="[#82]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Pb"], "lead")
