"""Has a hydroxy group on a saturated carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ALCOHOL, group_verdict


@program("CHEBI:30879", "alcohol", exact=True, scope="contains", within="organic hydroxy compound")
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "hydroxy group| on a saturated carbon", ALCOHOL)
