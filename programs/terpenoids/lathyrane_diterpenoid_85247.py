"""A terpenoid with a lathyrane skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import terpene_skeleton


@program(
    "CHEBI:85247",
    "lathyrane diterpenoid",
    exact=True,
    scope="contains",
    screen="[#6]~[#6;R]1~[#6;R]~[#6;R]2~[#6;R]~[#6;R](~[#6])~[#6;R]~[#6;R]~[#6;R]3~[#6;R](~[#6])(~[#6])~[#6;R]~3~[#6;R]~[#6;R](~[#6])~[#6;R]~[#6;R]~2~[#6;R]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return terpene_skeleton(molecule, "lathyrane", "CC1CC2CC(C)CCC3C(C)(C)C3CC(C)CC2C1")
