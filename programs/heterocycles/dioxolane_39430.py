"""A compound with an unfused, saturated dioxolane ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring


@program(
    "CHEBI:39430",
    "dioxolane",
    exact=True,
    scope="contains",
    within=("organic heteromonocyclic compound", "oxacycle"),
    screen=("[#8]1~[#6]~[#8]~[#6]~[#6]~1", "[#8]1~[#8]~[#6]~[#6]~[#6]~1"),
)
def classify(molecule: Molecule) -> Verdict:
    return any_ring(molecule, "dioxolane", 5, "O O").unfused().saturated().decide()
