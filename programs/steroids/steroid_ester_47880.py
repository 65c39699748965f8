"""A steroid with an ester group, of a carboxylic or an inorganic acid."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import ESTER
from molkind.chem.terpenoids.steroids import steroids


@program("CHEBI:47880", "steroid ester", exact=True, scope="contains", within="steroid")
def classify(molecule: Molecule) -> Verdict:
    if not steroids(molecule):
        return no("has no steroid skeleton")
    atoms = molecule.find(ESTER)
    return yes("is a steroid with an ester group", atoms) if atoms else no("has no ester group")
