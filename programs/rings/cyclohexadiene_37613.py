"""A compound with an unfused cyclohexane ring that has two double bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.families import ring


@program(
    "CHEBI:37613",
    "cyclohexadiene",
    exact=True,
    scope="contains",
    screen="[#6]1~[#6]~[#6]~[#6]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "cyclohexane", "benzene").unfused().double_bonds(2).decide()
