"""A terpenoid with a germacrane skeleton."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.terpenoids.natural_products import terpene_skeleton


@program(
    "CHEBI:68588",
    "germacrane sesquiterpenoid",
    exact=True,
    scope="contains",
    screen="[#6;D{3-}](~[#6])(~[#6])~[#6;R](~[#6;R])~[#6;R]~[#6;R]~[#6;R](~[#6])~[#6;R]",
)
def classify(molecule: Molecule) -> Verdict:
    if not molecule.has("[!#6;!#1]"):
        return no("is a hydrocarbon, so at most a terpene")
    return terpene_skeleton(molecule, "germacrane", "CC1CCCC(C)CCC(C(C)C)CC1")
