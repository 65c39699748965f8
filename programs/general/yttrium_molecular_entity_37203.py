"""Contains yttrium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37203",
    "yttrium molecular entity",
    exact=True,
    scope="contains",
    within="scandium group molecular entity",
    screen="[#39]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Y"], "yttrium")
