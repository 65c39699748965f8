"""Contains meitnerium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37229",
    "meitnerium molecular entity",
    exact=True,
    scope="contains",
    within="cobalt group molecular entity",
    screen="[#109]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Mt"], "meitnerium")
