"""A 9(10->19)-abeo steroid with an amino group at C-3."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.steroids import steroids


@program("CHEBI:67169", "cortistatins", exact=False, scope="contains", screen="[CX4;R]")
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        if steroid.modification == "9(10->19)-abeo" and steroid.groups("N", 3):
            return yes("is a 3-amino 9(10->19)-abeo steroid", steroid.atoms)
    return no("is not a 3-amino 9(10->19)-abeo steroid")
