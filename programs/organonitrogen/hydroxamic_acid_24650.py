"""Has an N-hydroxy amide of an oxoacid; an N-hydroxyurea counts."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:24650",
    "hydroxamic acid",
    exact=True,
    scope="contains",
    within="amide",
    screen="[OH][#7X3][#6,#15,#16]=O",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "hydroxamic acid group", "[OX2H1][#7X3][#6,#15,#16]=[OX1]")
