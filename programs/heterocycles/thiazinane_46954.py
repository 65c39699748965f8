"""A compound with an unfused, saturated thiazinane ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring


@program(
    "CHEBI:46954",
    "thiazinane",
    exact=True,
    scope="contains",
    within=(
        "organosulfur heterocyclic compound",
        "organic heteromonocyclic compound",
        "organonitrogen heterocyclic compound",
    ),
    screen=(
        "[#16]1~[#6]~[#6]~[#7]~[#6]~[#6]~1",
        "[#16]1~[#6]~[#7]~[#6]~[#6]~[#6]~1",
        "[#16]1~[#7]~[#6]~[#6]~[#6]~[#6]~1",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return any_ring(molecule, "thiazinane", 6, "N S").unfused().saturated().decide()
