"""A compound with an unfused, unsaturated thiadiazole ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring


@program(
    "CHEBI:38099",
    "thiadiazoles",
    exact=True,
    scope="contains",
    within="organic heteromonocyclic compound",
    screen="[#16]1~[#6,#7,#16]~[#6,#7,#16]~[#6,#7,#16]~[#6,#7,#16]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return any_ring(molecule, "thiadiazole", 5, "N N S").unfused().unsaturated().decide()
