"""An atom of a main-group element."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import MAIN_GROUP, element_verdict


@program("CHEBI:33318", "main group element atom", exact=True, scope="is", within="atom")
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, MAIN_GROUP, "main-group element")
