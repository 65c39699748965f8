"""A compound with an unfused, saturated dithiane ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring


@program(
    "CHEBI:51652",
    "dithianes",
    exact=True,
    scope="contains",
    within="organosulfur heterocyclic compound",
    screen=(
        "[#16]1~[#6]~[#6]~[#16]~[#6]~[#6]~1",
        "[#16]1~[#6]~[#16]~[#6]~[#6]~[#6]~1",
        "[#16]1~[#16]~[#6]~[#6]~[#6]~[#6]~1",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return any_ring(molecule, "dithiane", 6, "S S").unfused().saturated().decide()
