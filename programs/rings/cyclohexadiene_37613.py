"""A compound with an unfused cyclohexane ring that has two double bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:37613",
    "cyclohexadiene",
    exact=True,
    scope="contains",
    screen=("C1=CC=C~C~C1", "C1=CCC=CC1", "C1=C=C~C~C~C1"),
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "cyclohexane", "benzene").unfused().double_bonds(2).decide()
