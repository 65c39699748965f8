"""A compound with a benzoin skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:51586",
    "benzoins",
    exact=True,
    scope="contains",
    within="diphenylethane",
    screen="c1ccccc1-!@C(=O)-!@[CX4]([OX2])-!@c1ccccc1",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "benzoin skeleton", "c1ccccc1-!@C(=O)-!@[CX4]([OX2])-!@c1ccccc1")
