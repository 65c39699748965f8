"""A 3-hydroxy steroid with the rings and a side chain like those of cholestane."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import HYDROXY
from molkind.chem.terpenoids.steroid_verdicts import (
    like_cholestane,
)
from molkind.chem.terpenoids.steroids import steroids


@program("CHEBI:15889", "sterol", exact=True, scope="contains", within="3-hydroxy steroid")
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        if like_cholestane(steroid) and steroid.groups(HYDROXY, 3):
            return yes("is a 3-hydroxy steroid with a side chain at C-17", steroid.atoms)
    return no("lacks the rings, the angular methyl groups or the open side chain of cholestane")
