"""Has exactly three hydroxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import HYDROXY, count_verdict


@program("CHEBI:27136", "triol", exact=True, scope="is", within=("polyol", "molecule"))
def classify(molecule: Molecule) -> Verdict:
    return count_verdict(molecule, 3, "hydroxy group", HYDROXY)
