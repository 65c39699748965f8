"""A compound with an unfused, unsaturated 1,3,5-triazine ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:26588",
    "1,3,5-triazines",
    exact=True,
    scope="contains",
    within="triazines",
    screen="[#7]1~[#6]~[#7]~[#6]~[#7]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "1,3,5-triazine").unfused().unsaturated().decide()
