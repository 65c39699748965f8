"""Contains cerium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37261",
    "cerium molecular entity",
    exact=True,
    scope="contains",
    within="lanthanoid molecular entity",
    screen="[#58]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Ce"], "cerium")
