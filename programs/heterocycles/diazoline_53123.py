"""A compound with an unfused diazoline ring that has one double bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring


@program(
    "CHEBI:53123",
    "diazoline",
    exact=True,
    scope="contains",
    within=("organic heteromonocyclic compound", "organonitrogen heterocyclic compound"),
    screen=("[#7]1~[#6]~[#7]~[#6]~[#6]~1", "[#7]1~[#7]~[#6]~[#6]~[#6]~1"),
)
def classify(molecule: Molecule) -> Verdict:
    return any_ring(molecule, "diazoline", 5, "N N").unfused().double_bonds(1).decide()
