"""A steroid with a carboxy group on its own carbon framework."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.terpenoids.steroids import steroids


@program("CHEBI:47891", "steroid acid", exact=True, scope="contains", within="steroid")
def classify(molecule: Molecule) -> Verdict:
    hetero = molecule.anchors("[!#6]")
    for steroid in steroids(molecule):
        for group in molecule.matches(CARBOXY):
            if molecule.reach(group[0], avoid=hetero) & steroid.nucleus:
                return yes("is a steroid with a carboxy group on its carbon framework", group)
    return no("has no carboxy group on the carbon framework of a steroid")
