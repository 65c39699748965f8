"""A terpenoid with a taxane skeleton, or its 11(15->1)-abeo form."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import terpene_skeleton

TAXANE = "CC1CCC2CC3C(C)CCCC3(C)CCC1C2(C)C"
ABEOTAXANE = "CC1CCC2(C(C)C)CC3C(C)CCCC3(C)CCC12"


@program(
    "CHEBI:50367",
    "taxane diterpenoid",
    exact=True,
    scope="contains",
    screen="[#6;R][CX4;x3,x4]([#6])([#6;R])[#6;x3,x4]",
)
def classify(molecule: Molecule) -> Verdict:
    return terpene_skeleton(molecule, "taxane", TAXANE, ABEOTAXANE, extra=1)
