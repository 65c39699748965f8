"""The carboxylate anion of a bile acid."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import CARBOXYLATE
from molkind.chem.terpenoids.steroids import steroids


@program("CHEBI:36235", "bile acid anion", exact=False, scope="is", within="steroid acid anion")
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        plain = not steroid.modification and steroid.methyl_sites == (10, 13)
        if plain and any(steroid.has_atom(CARBOXYLATE, locant) for locant in (23, 24, 26)):
            return yes("is a steroid whose side chain ends in a carboxylate group", steroid.atoms)
    return no("has no carboxylate group at the end of a steroid side chain")
