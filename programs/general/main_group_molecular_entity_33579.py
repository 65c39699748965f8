"""Contains a main-group element."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.elements import MAIN_GROUP, elements_among, named_elements


@program("CHEBI:33579", "main group molecular entity", exact=True, scope="assembly")
def classify(molecule: Molecule) -> Verdict:
    if present := elements_among(molecule, MAIN_GROUP):
        return yes(f"contains {named_elements(present)} (main-group element)")
    return no("contains no main-group element")
