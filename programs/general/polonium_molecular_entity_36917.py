"""Contains polonium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:36917",
    "polonium molecular entity",
    exact=True,
    scope="contains",
    within="chalcogen molecular entity",
    screen="[#84]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Po"], "polonium")
