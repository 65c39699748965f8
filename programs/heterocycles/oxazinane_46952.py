"""A compound with an unfused, saturated oxazinane ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring


@program(
    "CHEBI:46952",
    "oxazinane",
    exact=True,
    scope="contains",
    within=(
        "organic heteromonocyclic compound",
        "oxacycle",
        "organonitrogen heterocyclic compound",
    ),
    screen=(
        "[#8]1~[#6]~[#6]~[#7]~[#6]~[#6]~1",
        "[#8]1~[#6]~[#7]~[#6]~[#6]~[#6]~1",
        "[#8]1~[#7]~[#6]~[#6]~[#6]~[#6]~1",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return any_ring(molecule, "oxazinane", 6, "N O").unfused().saturated().decide()
