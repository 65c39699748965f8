"""Has a sulfide linkage."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import SULFIDE, group_verdict


@program(
    "CHEBI:16385",
    "organic sulfide",
    exact=True,
    scope="contains",
    within=("sulfide", "organosulfur compound"),
    screen="[SX2]([#6])[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "sulfide linkage", SULFIDE)
