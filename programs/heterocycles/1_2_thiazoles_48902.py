"""A compound with an unfused, unsaturated 1,2-thiazole ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:48902",
    "1,2-thiazoles",
    exact=True,
    scope="contains",
    within="thiazoles",
    screen="[#16]1~[#7]~[#6]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "1,2-thiazole").unfused_but_for_macrocycles().unsaturated().decide()
