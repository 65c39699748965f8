"""A diol whose alcoholic hydroxy groups are on different carbon atoms."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import ALCOHOL


@program("CHEBI:13643", "glycol", exact=True, scope="is", within="diol")
def classify(molecule: Molecule) -> Verdict:
    carbons = {carbon for _, carbon in molecule.matches(ALCOHOL)}
    if len(carbons) != 2:
        return no("does not have two alcoholic hydroxy groups on different carbons")
    return yes("has two alcoholic hydroxy groups, on different carbons", molecule.find(ALCOHOL))
