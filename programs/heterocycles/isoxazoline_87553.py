"""A compound with an unfused 1,2-oxazole ring that has one double bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:87553",
    "isoxazoline",
    exact=True,
    scope="contains",
    within=(
        "organic heteromonocyclic compound",
        "oxacycle",
        "organonitrogen heterocyclic compound",
    ),
    screen="[#8]1~[#7]~[#6]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "1,2-oxazole").unfused().double_bonds(1).decide()
