"""Has an alcohol group, and several ether linkages that are no acetals."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import PLAIN_ETHER, count_verdict


@program(
    "CHEBI:46792", "hydroxypolyether", exact=True, scope="is", within=("hydroxyether", "polyether")
)
def classify(molecule: Molecule) -> Verdict:
    return count_verdict(molecule, 2, "ether linkage", PLAIN_ETHER, or_more=True)
