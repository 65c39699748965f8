"""Has exactly two hydroxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import HYDROXY, count_verdict


@program("CHEBI:23824", "diol", exact=True, scope="is", within=("polyol", "molecule"))
def classify(molecule: Molecule) -> Verdict:
    return count_verdict(molecule, 2, "hydroxy group", HYDROXY)
