"""The carboxylate anion of a cholan-24-oic acid."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import CARBOXYLATE
from molkind.chem.terpenoids.steroids import steroids


@program("CHEBI:131878", "cholanic acid anion", exact=True, scope="is", within="steroid acid anion")
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        if (
            steroid.name == "cholane"
            and not steroid.modification
            and steroid.methyl_sites == (10, 13)
            and steroid.has_atom(CARBOXYLATE, 24)
        ):
            return yes("has a cholane skeleton whose C-24 is a carboxylate group", steroid.atoms)
    return no("has no cholane skeleton with a carboxylate group as C-24")
