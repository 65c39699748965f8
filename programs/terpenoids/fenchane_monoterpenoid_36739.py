"""A terpenoid with a fenchane skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import terpene_skeleton


@program(
    "CHEBI:36739",
    "fenchane monoterpenoid",
    exact=True,
    scope="contains",
    screen="[#6]~[#6;R]1(~[#6])~[#6;R]2~[#6;R]~[#6;R]~[#6;R](~[#6])(~[#6;R]~2)~[#6;R]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return terpene_skeleton(molecule, "fenchane", "CC1(C)C2CCC(C)(C2)C1")
