"""Has an enol ether linkage."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ORGANYL, group_verdict


@program(
    "CHEBI:47985",
    "enol ether",
    exact=True,
    scope="contains",
    within=("olefinic compound", "ether"),
    screen="[OX2](C=C)[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "enol ether linkage", f"[OX2](C=C){ORGANYL}")
