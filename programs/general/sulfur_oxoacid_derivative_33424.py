"""Has a group derived from an oxoacid of sulfur."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:33424",
    "sulfur oxoacid derivative",
    exact=True,
    scope="contains",
    within=("sulfur molecular entity", "heteroatomic molecular entity"),
    screen="[#16]~O",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "group| derived from an oxoacid of sulfur",
        "[#16;X3,X4](=O)-[!#6;!#1]",
        "[SX2][OX2]",
    )
