"""An atom of a s-block element."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import S_BLOCK, element_verdict


@program("CHEBI:33559", "s-block element atom", exact=True, scope="is", within="atom")
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, S_BLOCK, "s-block element")
