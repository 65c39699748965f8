"""A terpenoid with an eremophilane skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.natural_products import terpene_skeleton


@program(
    "CHEBI:36753",
    "eremophilane sesquiterpenoid",
    exact=True,
    scope="contains",
    screen="[#6]~[#6;R]1~[#6;R]~[#6;R]~[#6;R]~[#6;R]2~[#6;R]~[#6;R]~[#6;R](~[#6](~[#6])~[#6])~[#6;R]~[#6;R]~1~2~[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return terpene_skeleton(molecule, "eremophilane", "CC1CCCC2CCC(C(C)C)CC12C")
