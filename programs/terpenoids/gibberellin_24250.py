"""A diterpenoid with the gibberellane skeleton, with or without C-20."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import terpene_skeleton

GIBBERELLANE = "CC1CC23CC1CCC2C1(C)CCCC(C)(C)C1C3C"
NORGIBBERELLANE = "CC1CC23CC1CCC2C1CCCC(C)(C)C1C3C"


@program(
    "CHEBI:24250",
    "gibberellin",
    exact=True,
    scope="contains",
    screen=(
        "[#6]~[#6;R]1~[#6;R]~[#6;R]23~[#6;R]~[#6;R]~1~[#6;R]~[#6;R]~[#6;R]~2~[#6;R]1(~[#6])~[#6;R]~[#6;R]~[#6;R]~[#6;R](~[#6])(~[#6])~[#6;R]~1~[#6;R]~3~[#6]",
        "[#6]~[#6;R]1~[#6;R]~[#6;R]23~[#6;R]~[#6;R]~1~[#6;R]~[#6;R]~[#6;R]~2~[#6;R]1~[#6;R]~[#6;R]~[#6;R]~[#6;R](~[#6])(~[#6])~[#6;R]~1~[#6;R]~3~[#6]",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return terpene_skeleton(molecule, "gibberellane", GIBBERELLANE, NORGIBBERELLANE, extra=2)
