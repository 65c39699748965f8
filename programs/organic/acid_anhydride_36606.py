"""Has an oxygen atom between two acyl groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:36606",
    "acid anhydride",
    exact=True,
    scope="contains",
    within="oxygen molecular entity",
    screen="[#8X2]([#6,#15,#16]=O)[#6,#15,#16]=O",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "oxygen atom| between two acyl groups", "[#8X2]([#6,#15,#16]=O)[#6,#15,#16]=O"
    )
