"""Has a carbon atom with two hydroxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:63732",
    "1,1-diol",
    exact=True,
    scope="contains",
    within="alcohol",
    screen="[CX4]([OH])[OH]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "carbon atom| with two hydroxy groups", "[CX4]([OH])[OH]")
