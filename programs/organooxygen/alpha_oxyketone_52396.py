"""Has a ketone group with an oxy group on the next carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ORGANYL, group_verdict


@program(
    "CHEBI:52396",
    "alpha-oxyketone",
    exact=True,
    scope="contains",
    within="oxyketone",
    screen="[#6](=O)([#6])[#6][OX2]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "ketone group| with an oxy group on the next carbon",
        f"[#6X3](=O)([#6]){ORGANYL}[OX2]",
    )
