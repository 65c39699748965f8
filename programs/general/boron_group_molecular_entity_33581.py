"""Contains a group 13 element."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict, periodic_group


@program(
    "CHEBI:33581",
    "boron group molecular entity",
    exact=True,
    scope="contains",
    within="p-block molecular entity",
    screen="[#5,#13,#31,#49,#81,#113]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, periodic_group(13), "group 13 element")
