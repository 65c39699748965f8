"""Has a choline unit esterified by an acid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:23213",
    "choline ester",
    exact=True,
    scope="contains",
    within="ester",
    screen="[NX4+]([CH3])([CH3])([CH3])[CX4][CX4][OX2][#6,#15,#16]=O",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "choline unit| esterified by an acid",
        "[NX4+]([CH3])([CH3])([CH3])[CX4][CX4][OX2][#6,#15,#16]=O",
    )
