"""A 3-oxocholestan-26-oic acid with no other oxygen on its skeleton."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.terpenoids.steroids import steroids


@program("CHEBI:78698", "dafachronic acids", exact=False, scope="contains", within="3-oxo steroid")
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        oxygenated = {group.locant for group in steroid.groups("[!#6]")}
        if steroid.name == "cholestane" and steroid.has_atom(CARBOXY, 26) and oxygenated == {3, 26}:
            return yes("is a 3-oxocholestan-26-oic acid", steroid.atoms)
    return no("is not a plain 3-oxocholestan-26-oic acid")
