"""Has a hemiketal group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ORGANYL, group_verdict


@program(
    "CHEBI:59772",
    "hemiketal",
    exact=True,
    scope="contains",
    within="hemiacetal",
    screen="[CX4]([#6])([#6])([OX2H1])[OX2][#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "hemiketal group", f"[CX4]([#6])([#6])([OX2H1])[OX2]{ORGANYL}")
