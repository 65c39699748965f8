"""Contains aluminium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:33620",
    "aluminium molecular entity",
    exact=True,
    scope="contains",
    within="boron group molecular entity",
    screen="[#13]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Al"], "aluminium")
