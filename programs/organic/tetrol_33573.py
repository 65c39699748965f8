"""Has exactly four hydroxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import HYDROXY, count_verdict


@program("CHEBI:33573", "tetrol", exact=True, scope="is", within=("polyol", "molecule"))
def classify(molecule: Molecule) -> Verdict:
    return count_verdict(molecule, 4, "hydroxy group", HYDROXY)
