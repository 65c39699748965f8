"""A terpenoid with a guaiane skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import terpene_skeleton


@program(
    "CHEBI:36744",
    "guaiane sesquiterpenoid",
    exact=True,
    scope="contains",
    screen="[#6;x{3-};r{3-5}](~[#6;R]~[#6])(~[#6;x{3-}])~[#6;R]~[#6;R]~[#6](~[#6])~[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return terpene_skeleton(molecule, "guaiane", "CC1CCC(C(C)C)CC2C(C)CCC12")
