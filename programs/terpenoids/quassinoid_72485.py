"""A degraded triterpenoid with the picrasane skeleton, or its C19 lactone form."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import terpene_skeleton

PICRASANE = "C1CCCC2(C)C1CC1OCCC3C(C)CCC2C13C"
NORPICRASANE = "CC1CCCC2(C)C1CCC1(C)C3COC(C3C)CC12"


@program("CHEBI:72485", "quassinoid", exact=False, scope="contains", within="terpenoid")
def classify(molecule: Molecule) -> Verdict:
    return terpene_skeleton(molecule, "picrasane", PICRASANE, NORPICRASANE, extra=6)
