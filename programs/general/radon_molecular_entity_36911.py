"""Contains radon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:36911",
    "radon molecular entity",
    exact=True,
    scope="contains",
    within="noble gas molecular entity",
    screen="[#86]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Rn"], "radon")
