"""Has a cyclic hemiketal group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ORGANYL, group_verdict


@program(
    "CHEBI:59780", "cyclic hemiketal", exact=True, scope="contains", within=("hemiketal", "lactol")
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "cyclic hemiketal group", f"[CX4]([#6])([#6])([OX2H1])@[OX2]{ORGANYL}"
    )
