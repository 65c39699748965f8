"""A terpenoid with a labdane skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import terpene_skeleton


@program(
    "CHEBI:36770",
    "labdane diterpenoid",
    exact=True,
    scope="contains",
    screen="[#6]~[#6]~[#6](~[#6])~[#6]~[#6]~[#6;R]1~[#6;R](~[#6])~[#6;R]~[#6;R]~[#6;R]2~[#6;R](~[#6])(~[#6])~[#6;R]~[#6;R]~[#6;R]~[#6;R]~1~2~[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return terpene_skeleton(molecule, "labdane", "CCC(C)CCC1C(C)CCC2C(C)(C)CCCC12C")
