"""Contains indium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37112",
    "indium molecular entity",
    exact=True,
    scope="contains",
    within="boron group molecular entity",
    screen="[#49]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["In"], "indium")
