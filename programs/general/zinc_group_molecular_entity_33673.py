"""Contains a group 12 element."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict, periodic_group


@program(
    "CHEBI:33673",
    "zinc group molecular entity",
    exact=True,
    scope="contains",
    within="d-block molecular entity",
    screen="[#30,#48,#80,#112]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, periodic_group(12), "group 12 element")
