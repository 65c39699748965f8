"""Has exactly two ether linkages."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ETHER, count_verdict


@program("CHEBI:46786", "diether", exact=True, scope="is", within="polyether")
def classify(molecule: Molecule) -> Verdict:
    return count_verdict(molecule, 2, "ether linkage", ETHER)
