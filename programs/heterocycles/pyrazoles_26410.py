"""A compound with an unfused, unsaturated pyrazole ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:26410",
    "pyrazoles",
    exact=True,
    scope="contains",
    within="diazole",
    screen="[#7]1~[#7]~[#6]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "pyrazole").unfused_but_for_macrocycles().unsaturated().decide()
