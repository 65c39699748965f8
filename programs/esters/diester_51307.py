"""Has just two carboxylic ester groups, lactones and carbamates included."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXYLIC_ESTER, count_verdict


@program("CHEBI:51307", "diester", exact=True, scope="contains", within="carboxylic ester")
def classify(molecule: Molecule) -> Verdict:
    return count_verdict(molecule, 2, "carboxylic ester group", CARBOXYLIC_ESTER)
