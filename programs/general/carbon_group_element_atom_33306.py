"""An atom of a group 14 element."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict, periodic_group


@program(
    "CHEBI:33306",
    "carbon group element atom",
    exact=True,
    scope="is",
    within="p-block element atom",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, periodic_group(14), "group 14 element")
