"""Has two or more hydroxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import HYDROXY, count_verdict


@program("CHEBI:26191", "polyol", exact=True, scope="contains", within="organic hydroxy compound")
def classify(molecule: Molecule) -> Verdict:
    return count_verdict(molecule, 2, "hydroxy group", HYDROXY, or_more=True)
