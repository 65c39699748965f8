"""Has exactly five hydroxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import HYDROXY, count_verdict


@program("CHEBI:37205", "pentol", exact=True, scope="is", within=("polyol", "molecule"))
def classify(molecule: Molecule) -> Verdict:
    return count_verdict(molecule, 5, "hydroxy group", HYDROXY)
