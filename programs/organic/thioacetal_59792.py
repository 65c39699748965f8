"""Has a thioacetal group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:59792",
    "thioacetal",
    exact=True,
    scope="contains",
    within="organosulfur compound",
    screen="[CX4]([SX2][#6])[O,S;X2][#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "thioacetal group",
        "[CX4;!$(C([!#6;!#1])([!#6;!#1])[!#6;!#1])]([SX2][#6])[O,S;X2][#6]",
    )
