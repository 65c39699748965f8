"""Has a bond between a metalloid and an organyl carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:143084",
    "organometalloidal compound",
    exact=True,
    scope="contains",
    within="organic molecular entity",
    screen="[#5,#14,#32,#33,#51,#52]~[#6;!X1]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "bond| between a metalloid and an organyl carbon",
        "[#5,#14,#32,#33,#51,#52]~[#6;!X1;!$([CX2]=,#[N,O,S])]",
    )
