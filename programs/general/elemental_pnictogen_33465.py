"""Consists of one pnictogen alone."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.elements import PNICTOGENS, elements_among


@program(
    "CHEBI:33465",
    "elemental pnictogen",
    exact=True,
    scope="is",
    within=(
        "elemental molecular entity",
        "inorganic molecular entity",
        "pnictogen molecular entity",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    if elements_among(molecule, PNICTOGENS):
        return yes("consists of one pnictogen alone")
    return no("contains no pnictogen")
