"""Has a hydroxy group on a cyclohexane ring that is neither fused nor bridged."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:23480",
    "cyclohexanols",
    exact=True,
    scope="contains",
    within="alcohol",
    screen="[OH]C1CCCCC1",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "hydroxy group| on a cyclohexane ring",
        "[OX2H1][CX4;x2]1-[C;x2]-[C;x2]-[C;x2]-[C;x2]-[C;x2]-1",
    )
