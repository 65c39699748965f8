"""Contains a group 14 element."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.elements import elements_among, named_elements, periodic_group


@program(
    "CHEBI:33582",
    "carbon group molecular entity",
    exact=True,
    scope="assembly",
    within="p-block molecular entity",
)
def classify(molecule: Molecule) -> Verdict:
    if present := elements_among(molecule, periodic_group(14)):
        return yes(f"contains {named_elements(present)} (group 14 element)")
    return no("contains no group 14 element")
