"""A terpenoid with a dihydroagarofuran skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import terpene_skeleton


@program(
    "CHEBI:71548",
    "dihydroagarofuran sesquiterpenoid",
    exact=True,
    scope="contains",
    screen="[#6]~[#6;R]1~[#6;R]~[#6;R]~[#6;R]~[#6;R]2(~[#6])~[#6;R]~[#6;R]~[#6;R]3~[#6;R]~[#6;R]~1~2~[#8;R]~[#6;R]~3(~[#6])~[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return terpene_skeleton(molecule, "dihydroagarofuran", "CC1CCCC2(C)CCC3CC12OC3(C)C", extra=1)
