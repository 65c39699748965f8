"""Consists of carbon and hydrogen alone."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.elements import composition


@program(
    "CHEBI:24632",
    "hydrocarbon",
    exact=True,
    scope="is",
    within=(
        "hydrogen molecular entity",
        "heteroatomic molecular entity",
        "molecule",
        "organic molecular entity",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    if set(composition(molecule)) == {"C", "H"}:
        return yes("consists of carbon and hydrogen alone")
    return no("has elements besides carbon and hydrogen, or no hydrogen")
