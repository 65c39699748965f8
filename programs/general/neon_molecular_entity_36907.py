"""Contains neon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:36907",
    "neon molecular entity",
    exact=True,
    scope="contains",
    within="noble gas molecular entity",
    screen="[#10]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Ne"], "neon")
