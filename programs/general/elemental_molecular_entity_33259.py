"""Consists of one element."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.elements import composition, named_elements


@program("CHEBI:33259", "elemental molecular entity", exact=True, scope="is")
def classify(molecule: Molecule) -> Verdict:
    if len(composition(molecule)) == 1:
        return yes(f"consists of {named_elements(composition(molecule))} alone")
    return no("consists of more than one element")
