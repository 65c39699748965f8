"""Has a cyclic hemiacetal group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:38131",
    "lactol",
    exact=True,
    scope="contains",
    within="hemiacetal",
    screen="[CX4]([OX2H1])@[OX2][#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "cyclic hemiacetal group", "[CX4;!$(C(O)(O)[!#6;!#1])]([OX2H1])@[OX2][#6]"
    )
