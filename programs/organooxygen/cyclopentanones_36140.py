"""Has a cyclopentanone ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:36140",
    "cyclopentanones",
    exact=True,
    scope="contains",
    within="alicyclic ketone",
    screen="C1(=O)-C-C-C-C-1",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "cyclopentanone ring", "C1(=O)-C-C-C-C-1")
