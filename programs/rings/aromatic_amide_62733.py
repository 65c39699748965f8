"""A compound with an amide group bonded to an aromatic ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:62733",
    "aromatic amide",
    exact=True,
    scope="contains",
    within="organic aromatic compound",
    screen=("[CX3](=[OX1])([#7X3])c", "[CX3](=[OX1])[NX3]c"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "amide group| bonded to an aromatic ring",
        "[CX3](=[OX1])([#7X3])c",
        "[CX3](=[OX1])[NX3]c",
    )
