"""A compound with an unfused, unsaturated imidazole ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:24780",
    "imidazoles",
    exact=True,
    scope="contains",
    within="diazole",
    screen="[#7]1~[#6]~[#7]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "imidazole").unfused_but_for_macrocycles().unsaturated().decide()
