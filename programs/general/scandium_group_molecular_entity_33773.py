"""Contains a group 3 element."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict, periodic_group


@program(
    "CHEBI:33773",
    "scandium group molecular entity",
    exact=True,
    scope="contains",
    within="transition element molecular entity",
    screen="[#21,#39,#57,#89]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, periodic_group(3), "group 3 element")
