"""Contains zinc."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:27364",
    "zinc molecular entity",
    exact=True,
    scope="contains",
    within="zinc group molecular entity",
    screen="[#30]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Zn"], "zinc")
