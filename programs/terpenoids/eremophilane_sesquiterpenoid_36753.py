"""A terpenoid with an eremophilane skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import terpene_skeleton


@program(
    "CHEBI:36753",
    "eremophilane sesquiterpenoid",
    exact=True,
    scope="contains",
    screen="[#6;D4;x{3-}](~[#6])(~[#6;R](~[#6])~[#6;R])(~[#6;x{3-}])~[#6;R]~[#6;R]~[#6](~[#6])~[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return terpene_skeleton(molecule, "eremophilane", "CC1CCCC2CCC(C(C)C)CC12C")
