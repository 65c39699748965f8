"""Contains xenon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:36910",
    "xenon molecular entity",
    exact=True,
    scope="contains",
    within="noble gas molecular entity",
    screen="[#54]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Xe"], "xenon")
