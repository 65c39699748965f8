"""Contains curium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37308",
    "curium molecular entity",
    exact=True,
    scope="contains",
    within="actinoid molecular entity",
    screen="[#96]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Cm"], "curium")
