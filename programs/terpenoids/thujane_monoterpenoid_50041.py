"""A terpenoid with a thujane skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import terpene_skeleton


@program(
    "CHEBI:50041",
    "thujane monoterpenoid",
    exact=True,
    scope="contains",
    screen="[#6]~[#6;R]1~[#6;R]~[#6;R]~[#6;R]2(~[#6](~[#6])~[#6])~[#6;R]~[#6;R]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return terpene_skeleton(molecule, "thujane", "CC1CCC2(C(C)C)CC12")
