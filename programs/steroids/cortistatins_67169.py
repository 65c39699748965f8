"""A 9(10->19)-abeo androstane with an amino group at C-3."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.steroids import steroids


@program(
    "CHEBI:67169", "cortistatins", exact=False, scope="contains", within="steroid", screen="[#6;R]N"
)
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        # The Buxus alkaloids have the same rings, with methyl groups at C-4 and C-14.
        if (
            steroid.modification == "9(10->19)-abeo"
            and steroid.methyl_sites == (13,)
            and steroid.groups("N", 3)
        ):
            return yes("is a 3-amino 9(10->19)-abeo steroid", steroid.atoms)
    return no("is not a 3-amino 9(10->19)-abeo steroid without further methyl groups")
