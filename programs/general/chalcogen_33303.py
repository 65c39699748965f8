"""An atom of a chalcogen."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import CHALCOGENS, element_verdict


@program("CHEBI:33303", "chalcogen", exact=True, scope="is", within="p-block element atom")
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, CHALCOGENS, "chalcogen")
