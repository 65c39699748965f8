"""A terpenoid with a scalarane skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import terpene_skeleton


@program(
    "CHEBI:59370",
    "scalarane sesterterpenoid",
    exact=True,
    scope="contains",
    screen="[#6]~[#6;R]1(~[#6])~[#6;R]~[#6;R]~[#6;R]~[#6;R]2(~[#6])~[#6;R]~1~[#6;R]~[#6;R]~[#6;R]1(~[#6])~[#6;R]~2~[#6;R]~[#6;R]~[#6;R]2(~[#6])~[#6;R]~[#6;R](~[#6])~[#6;R]~[#6;R]~[#6;R]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return terpene_skeleton(
        molecule, "scalarane", "CC1(C)CCCC2(C)C1CCC1(C)C2CCC2(C)CC(C)CCC12", extra=3
    )
