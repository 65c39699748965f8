"""Contains a halogen."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import HALOGENS, element_verdict


@program(
    "CHEBI:24471",
    "halogen molecular entity",
    exact=True,
    scope="contains",
    within="p-block molecular entity",
    screen="[#9,#17,#35,#53,#85,#117]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, HALOGENS, "halogen")
