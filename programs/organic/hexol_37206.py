"""Has exactly six hydroxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import HYDROXY, count_verdict


@program("CHEBI:37206", "hexol", exact=True, scope="is", within=("polyol", "molecule"))
def classify(molecule: Molecule) -> Verdict:
    return count_verdict(molecule, 6, "hydroxy group", HYDROXY)
