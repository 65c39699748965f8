"""Has a ketal group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:59777",
    "ketal",
    exact=True,
    scope="contains",
    within="acetal",
    screen="[CX4]([#6])([#6])([OX2])[OX2]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "ketal group", "[CX4;$(C([#6])[#6])]([OX2;$(O([#6])[#6])])[OX2;$(O([#6])[#6])]"
    )
