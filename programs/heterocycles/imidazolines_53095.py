"""A compound with an unfused imidazole ring that has one double bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:53095",
    "imidazolines",
    exact=True,
    scope="contains",
    within="diazoline",
    screen="[#7]1~[#6]~[#7]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "imidazole").unfused().double_bonds(1).decide()
