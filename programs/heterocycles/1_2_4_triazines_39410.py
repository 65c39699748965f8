"""A compound with an unfused, unsaturated 1,2,4-triazine ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:39410",
    "1,2,4-triazines",
    exact=True,
    scope="contains",
    within="triazines",
    screen="[#7]1~[#7]~[#6]~[#7]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "1,2,4-triazine", "N1NCNCC1").unfused().unsaturated().decide()
