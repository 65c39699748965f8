"""Has two or more ether linkages."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ETHER, count_verdict


@program("CHEBI:46774", "polyether", exact=True, scope="is", within=("ether", "molecule"))
def classify(molecule: Molecule) -> Verdict:
    return count_verdict(molecule, 2, "ether linkage", ETHER, or_more=True)
