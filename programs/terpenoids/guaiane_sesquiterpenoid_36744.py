"""A terpenoid with a guaiane skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.natural_products import terpene_skeleton


@program(
    "CHEBI:36744",
    "guaiane sesquiterpenoid",
    exact=True,
    scope="contains",
    screen="[#6]~[#6;R]1~[#6;R]~[#6;R]~[#6;R](~[#6](~[#6])~[#6])~[#6;R]~[#6;R]2~[#6;R](~[#6])~[#6;R]~[#6;R]~[#6;R]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return terpene_skeleton(molecule, "guaiane", "CC1CCC(C(C)C)CC2C(C)CCC12")
