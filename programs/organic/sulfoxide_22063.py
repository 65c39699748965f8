"""Has a sulfoxide group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:22063",
    "sulfoxide",
    exact=True,
    scope="contains",
    within="organosulfur compound",
    screen=("[#16X3](=O)([#6])[#6]", "[SX2](=O)=C"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "sulfoxide group", "[#16X3](=O)([#6])[#6]", "[SX2](=O)=C")
