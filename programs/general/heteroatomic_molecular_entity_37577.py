"""Consists of two or more elements."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.elements import composition, named_elements


@program(
    "CHEBI:37577",
    "heteroatomic molecular entity",
    exact=True,
    scope="assembly",
    within="polyatomic entity",
)
def classify(molecule: Molecule) -> Verdict:
    if len(composition(molecule)) > 1:
        return yes(f"consists of {named_elements(composition(molecule))}")
    return no("consists of one element")
