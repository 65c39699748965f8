"""Contains an alkaline earth metal."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import ALKALINE_EARTH_METALS, element_verdict


@program(
    "CHEBI:33299",
    "alkaline earth molecular entity",
    exact=True,
    scope="contains",
    within="s-block molecular entity",
    screen="[#4,#12,#20,#38,#56,#88]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ALKALINE_EARTH_METALS, "alkaline earth metal")
