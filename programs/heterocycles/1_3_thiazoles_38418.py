"""A compound with an unfused, aromatic 1,3-thiazole ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:38418",
    "1,3-thiazoles",
    exact=True,
    scope="contains",
    within="thiazoles",
    screen="[#16]1~[#6]~[#7]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "1,3-thiazole").unfused_but_for_macrocycles().aromatic().decide()
