"""Calciol, or a relative with another side chain, with one or more further hydroxy groups."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import HYDROXY
from molkind.chem.terpenoids.steroids import steroids


@program(
    "CHEBI:47042", "hydroxycalciol", exact=True, scope="contains", within="hydroxy seco-steroid"
)
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        triene = all(steroid.double_bond(*ends) for ends in ((5, 6), (7, 8), (10, 19)))
        if triene and len(steroid.groups(HYDROXY)) > 1:
            return yes("has the triene of calciol and two or more hydroxy groups", steroid.atoms)
    return no("lacks the 5,7,10(19)-triene of calciol, or a second hydroxy group")
