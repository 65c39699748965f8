"""Has a tertiary alcohol group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:26878",
    "tertiary alcohol",
    exact=True,
    scope="contains",
    within="alcohol",
    screen="[OX2H1][CX4]([#6])([#6])[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "tertiary alcohol group", "[OX2H1][CX4;$(C([#6])([#6])[#6])]")
