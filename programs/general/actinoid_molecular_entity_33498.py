"""Contains an actinoid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import ACTINOIDS, element_verdict


@program(
    "CHEBI:33498",
    "actinoid molecular entity",
    exact=True,
    scope="contains",
    within="f-block molecular entity",
    screen="[#89,#90,#91,#92,#93,#94,#95,#96,#97,#98,#99,#100,#101,#102,#103]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ACTINOIDS, "actinoid")
