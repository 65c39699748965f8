"""Has exactly two ketone groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import KETONE, count_verdict


@program("CHEBI:46640", "diketone", exact=True, scope="is", within=("ketone", "molecule"))
def classify(molecule: Molecule) -> Verdict:
    return count_verdict(molecule, 2, "ketone group", KETONE)
