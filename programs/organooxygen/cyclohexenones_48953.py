"""Has a cyclohexenone ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:48953",
    "cyclohexenones",
    exact=True,
    scope="contains",
    within="alicyclic ketone",
    screen=("C1(=O)-C=C-C-C-C-1", "C1(=O)-C-C=C-C-C-1"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "cyclohexenone ring", "C1(=O)-C=C-C-C-C-1", "C1(=O)-C-C=C-C-C-1")
