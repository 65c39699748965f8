"""A terpenoid with an eudesmane skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import terpene_skeleton


@program(
    "CHEBI:62508",
    "eudesmane sesquiterpenoid",
    exact=True,
    scope="contains",
    screen="[#6;D4;x{3-}](~[#6])(~[#6;R])(~[#6;R])~[#6;x{3-}]~[#6;R]~[#6;R]~[#6](~[#6])~[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return terpene_skeleton(molecule, "eudesmane", "CC1CCCC2(C)CCC(C(C)C)CC12")
