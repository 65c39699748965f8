"""Has a ketone group with a hydroxy group on the next carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:139588",
    "alpha-hydroxy ketone",
    exact=True,
    scope="contains",
    within=("alpha-oxyketone", "alcohol"),
    screen="[#6](=O)([#6])[CX4][OH]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "ketone group| with a hydroxy group on the next carbon",
        "[#6X3](=O)([#6])[CX4][OH]",
    )
