"""Has just two thiol groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import THIOL, count_verdict


@program("CHEBI:23853", "dithiol", exact=True, scope="contains", within="thiol")
def classify(molecule: Molecule) -> Verdict:
    return count_verdict(molecule, 2, "thiol group", THIOL)
