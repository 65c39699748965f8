"""An atom of a metalloid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import METALLOIDS, element_verdict


@program(
    "CHEBI:137980",
    "metalloid atom",
    exact=True,
    scope="is",
    within="atom",
    screen="[#5,#14,#32,#33,#51,#52]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, METALLOIDS, "metalloid")
