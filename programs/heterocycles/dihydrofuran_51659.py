"""A compound with a furan ring that has one double bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:51659",
    "dihydrofuran",
    exact=True,
    scope="contains",
    screen=("O1C=C~C~C1", "O1CC=CC1", "O1=C~C~C~C1"),
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "furan").double_bonds(1).decide()
