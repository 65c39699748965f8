"""The carboxylate anion of a steroid acid."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import CARBOXYLATE
from molkind.chem.terpenoids.steroids import steroids


@program("CHEBI:50160", "steroid acid anion", exact=True, scope="is", within="steroid")
def classify(molecule: Molecule) -> Verdict:
    if not steroids(molecule):
        return no("has no steroid skeleton")
    if molecule.charge >= 0:
        return no("is not an anion")
    atoms = molecule.find(CARBOXYLATE)
    if not atoms:
        return no("has no carboxylate group")
    return yes("is a steroid anion with a carboxylate group", atoms)
