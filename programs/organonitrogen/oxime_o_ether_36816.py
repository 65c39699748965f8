"""Has an O-substituted oxime group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ORGANYL, group_verdict


@program(
    "CHEBI:36816",
    "oxime O-ether",
    exact=True,
    scope="contains",
    within=("ether", "organonitrogen compound"),
    screen="[OX2]([NX2]=[#6])[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "O-substituted oxime group", f"[OX2]([NX2]=[#6]){ORGANYL}")
