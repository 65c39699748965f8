"""A terpenoid with a bornane skeleton, which may bear one more methyl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import terpene_skeleton


@program(
    "CHEBI:22912",
    "bornane monoterpenoid",
    exact=True,
    scope="contains",
    screen="[#6]~[#6;R]1(~[#6])~[#6;R]2~[#6;R]~[#6;R]~[#6;R]~1(~[#6])~[#6;R]~[#6;R]~2",
)
def classify(molecule: Molecule) -> Verdict:
    return terpene_skeleton(molecule, "bornane", "CC1(C)C2CCC1(C)CC2", extra=1)
