"""A cation with a choline unit, substituted on oxygen or on one methyl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:23217",
    "cholines",
    exact=True,
    scope="is",
    within="quaternary ammonium ion",
    screen="[NX4+]([CH3])([CH3])([CX4])[CX4][CX4][OX2]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "choline unit",
        "[NX4+]([CH3])([CH3])([CH3])[CX4;!R][CX4;!R][OX2]",
        "[NX4+;!R]([CH3])([CH3])([CX4])[CH2][CH2][OX2H]",
    )
