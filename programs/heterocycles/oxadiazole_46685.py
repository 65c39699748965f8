"""A compound with an unfused, unsaturated oxadiazole ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring


@program(
    "CHEBI:46685",
    "oxadiazole",
    exact=True,
    scope="contains",
    within=(
        "organic heteromonocyclic compound",
        "oxacycle",
        "organonitrogen heterocyclic compound",
    ),
    screen="[#8]1~[#6,#7,#8]~[#6,#7,#8]~[#6,#7,#8]~[#6,#7,#8]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return any_ring(molecule, "oxadiazole", 5, "N N O").unfused().unsaturated().decide()
