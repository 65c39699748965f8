"""A terpenoid with a kaurane skeleton, or the 7,20-cyclo form that napelline alkaloids have."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import terpene_skeleton


@program(
    "CHEBI:53666",
    "kaurane diterpenoid",
    exact=True,
    scope="contains",
    screen=(
        "[#6]~[#6;R]1~[#6;R]~[#6;R]23~[#6;R]~[#6;R]~[#6;R]4~[#6;R](~[#6])(~[#6])~[#6;R]~[#6;R]~[#6;R]~[#6;R]~4(~[#6])~[#6;R]~2~[#6;R]~[#6;R]~[#6;R]~1~[#6;R]~3",
        "[#6]~[#6;R]1~[#6;R]~[#6;R]23~[#6;R]~[#6;R]~1~[#6;R]~[#6;R]~[#6;R]~2~[#6;R]12~[#6;R]~[#6;R]~[#6;R]~[#6;R](~[#6])(~[#6])~[#6;R]~1~[#6;R]~[#6;R]~3~[#6;R]~2",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return terpene_skeleton(
        molecule,
        "kaurane",
        "CC1CC23CCC4C(C)(C)CCCC4(C)C2CCC1C3",
        "CC1CC23CC1CCC2C14CCCC(C)(C)C1CC3C4",
    )
