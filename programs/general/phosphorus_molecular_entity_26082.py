"""Contains phosphorus."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:26082",
    "phosphorus molecular entity",
    exact=True,
    scope="contains",
    within="pnictogen molecular entity",
    screen="[#15]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["P"], "phosphorus")
