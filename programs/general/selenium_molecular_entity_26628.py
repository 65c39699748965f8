"""Contains selenium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:26628",
    "selenium molecular entity",
    exact=True,
    scope="contains",
    within="chalcogen molecular entity",
    screen="[#34]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Se"], "selenium")
