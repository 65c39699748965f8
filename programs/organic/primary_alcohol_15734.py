"""Has a primary alcohol group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:15734",
    "primary alcohol",
    exact=True,
    scope="contains",
    within="alcohol",
    screen="[OX2H1][CX4;D{-2},$(C[#1])]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "primary alcohol group", "[OX2H1][CX4;!$(C([#6])[#6]);!$(C([OH])[!#6;!#1])]"
    )
