"""A compound with an unfused, unsaturated oxazole ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring


@program(
    "CHEBI:35790",
    "oxazole",
    exact=True,
    scope="contains",
    within=("azole", "oxacycle"),
    screen=("[#8]1~[#6]~[#7]~[#6]~[#6]~1", "[#8]1~[#7]~[#6]~[#6]~[#6]~1"),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        any_ring(molecule, "oxazole", 5, "N O").unfused_but_for_macrocycles().unsaturated().decide()
    )
