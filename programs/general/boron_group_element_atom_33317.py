"""An atom of a group 13 element."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict, periodic_group


@program(
    "CHEBI:33317",
    "boron group element atom",
    exact=True,
    scope="is",
    within="p-block element atom",
    screen="[#5,#13,#31,#49,#81,#113]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, periodic_group(13), "group 13 element")
