"""A terpenoid with a cembrane skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import terpene_skeleton


@program(
    "CHEBI:60687",
    "cembrane diterpenoid",
    exact=True,
    scope="contains",
    screen="[#6]~[#6](~[#6])~[#6;R](~[#6;R])~[#6;R]~[#6;R]~[#6;R](~[#6])~[#6;R]",
)
def classify(molecule: Molecule) -> Verdict:
    return terpene_skeleton(molecule, "cembrane", "CC1CCCC(C)CCC(C(C)C)CCC(C)CCC1", extra=1)
