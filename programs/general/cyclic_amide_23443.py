"""Has an amide linkage in a ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:23443",
    "cyclic amide",
    exact=True,
    scope="contains",
    within="amide",
    screen="[#7X3]@[#6,#15,#16]=O",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "amide linkage| in a ring", "[#7X3]@[#6,#15,#16]=[OX1]")
