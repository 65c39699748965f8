"""Has an alcohol group, and an ether linkage that is no acetal or glycosylamine."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import PLAIN_ETHER, group_verdict


@program("CHEBI:46789", "hydroxyether", exact=True, scope="contains", within=("ether", "alcohol"))
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "ether linkage| as well as an alcohol group", PLAIN_ETHER)
