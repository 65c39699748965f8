"""A steroid with an androstane skeleton."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.terpenoids.steroid_positions import steroid_parent
from molkind.chem.terpenoids.steroids import steroids


@program("CHEBI:50402", "androstanoid", exact=True, scope="contains", within="steroid")
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        if steroid.modification == "9,10-seco" and steroid.groups("[#6]", 11, 12):
            return no("is a vitamin D whose side chain has moved to ring C", steroid.atoms)
    return steroid_parent(molecule, "androstane")
