"""A terpenoid with a germacrane skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.natural_products import terpene_skeleton


@program(
    "CHEBI:68588",
    "germacrane sesquiterpenoid",
    exact=True,
    scope="contains",
    screen="[#6]~[#6;R]1~[#6;R]~[#6;R]~[#6;R]~[#6;R](~[#6])~[#6;R]~[#6;R]~[#6;R](~[#6](~[#6])~[#6])~[#6;R]~[#6;R]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return terpene_skeleton(molecule, "germacrane", "CC1CCCC(C)CCC(C(C)C)CC1")
