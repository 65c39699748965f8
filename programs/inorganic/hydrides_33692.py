"""A hydrocarbon, or a compound of hydrogen with one other element."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.elements import composition, named_elements


@program("CHEBI:33692", "hydrides", exact=False, scope="assembly")
def classify(molecule: Molecule) -> Verdict:
    present = composition(molecule)
    if "H" in present and len(present) == 2:
        return yes(f"consists of {named_elements(present)} alone")
    return no("is not a compound of hydrogen with just one other element")
