"""A compound with an unfused pyridine ring that has one double bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:26921",
    "tetrahydropyridine",
    exact=True,
    scope="contains",
    within="pyridines",
    screen="[#7]1~[#6]~[#6]~[#6]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "pyridine").unfused().double_bonds(1).decide()
