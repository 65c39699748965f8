"""Has a benzyl ether linkage."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ORGANYL, group_verdict


@program(
    "CHEBI:59859",
    "benzyl ether",
    exact=True,
    scope="contains",
    within="ether",
    screen="[OX2]([CH2]c1ccccc1)[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "benzyl ether linkage", f"[OX2]([CH2]c1ccccc1){ORGANYL}")
