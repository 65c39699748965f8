"""Has exactly two aldehyde groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ALDEHYDE, count_verdict


@program("CHEBI:38124", "dialdehyde", exact=True, scope="is", within=("aldehyde", "molecule"))
def classify(molecule: Molecule) -> Verdict:
    return count_verdict(molecule, 2, "aldehyde group", ALDEHYDE)
