"""A compound with an unfused, unsaturated 1,3,4-oxadiazole ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:46810",
    "1,3,4-oxadiazoles",
    exact=True,
    scope="contains",
    within="oxadiazole",
    screen="[#8]1~[#6]~[#7]~[#7]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "1,3,4-oxadiazole", "O1CNNC1").unfused().unsaturated().decide()
