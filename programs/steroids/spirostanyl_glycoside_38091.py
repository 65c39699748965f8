"""A steroid saponin whose aglycone is a spirostan."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.steroids import steroids


@program(
    "CHEBI:38091", "spirostanyl glycoside", exact=True, scope="contains", within="steroid saponin"
)
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        if steroid.has_atom("C12(OCCCC1)OCCC2", 22):
            return yes("is a glycoside of a steroid with a spiroketal at C-22", steroid.atoms)
    return no("lacks the C-22 spiroketal of a spirostan")
