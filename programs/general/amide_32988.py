"""Has an amide linkage."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program("CHEBI:32988", "amide", exact=True, scope="contains", within="nitrogen molecular entity")
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "amide linkage", "[#7;!$([#7]=*)][#6,#15,#16]=[OX1,SX1]")
