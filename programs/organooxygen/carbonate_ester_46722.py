"""Has a carbonate group with an organyl group on one oxygen or both."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ORGANYL, group_verdict


@program(
    "CHEBI:46722",
    "carbonate ester",
    exact=True,
    scope="contains",
    within=("carbonates", "carboxylic ester"),
    screen="[#6](=O)([#8])[#8X2][#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "carbonate ester group", f"[#6X3](=O)([#8])[#8X2]{ORGANYL}")
