"""A compound with a furan ring that has one double bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.families import ring


@program(
    "CHEBI:51659",
    "dihydrofuran",
    exact=True,
    scope="contains",
    screen="[#8]1~[#6]~[#6]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "furan").double_bonds(1).decide()
