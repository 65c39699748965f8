"""A compound with an unfused, unsaturated 1,3-oxazole ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:46812",
    "1,3-oxazoles",
    exact=True,
    scope="contains",
    within="oxazole",
    screen="[#8]1~[#6]~[#7]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "1,3-oxazole").unfused_but_for_macrocycles().unsaturated().decide()
