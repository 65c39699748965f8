"""A cholan-24-oic acid, with any groups on its skeleton."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.terpenoids.steroids import steroids


@program("CHEBI:36278", "cholanic acids", exact=True, scope="contains", within="steroid acid")
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        if (
            steroid.name == "cholane"
            and not steroid.modification
            and steroid.methyl_sites == (10, 13)
            and steroid.has_atom(CARBOXY, 24)
        ):
            return yes("has a cholane skeleton whose C-24 is a carboxy group", steroid.atoms)
    return no("has no cholane skeleton with a carboxy group as C-24")
