"""An atom of a non-metal. The superheavy elements of groups 13 to 16 are not counted."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import HALOGENS, NOBLE_GASES, element_verdict

NONMETALS = HALOGENS | NOBLE_GASES | {"H", "C", "N", "O", "P", "S", "Se"}


@program("CHEBI:25585", "nonmetal atom", exact=True, scope="is", within="atom")
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, NONMETALS, "non-metal")
