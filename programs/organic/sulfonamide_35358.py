"""Has a sulfonamide group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:35358",
    "sulfonamide",
    exact=True,
    scope="contains",
    within=("sulfonic acid derivative", "organosulfur compound", "primary amide"),
    screen="[SX4](=O)(=O)([#6])[#7;!-]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "sulfonamide group", "[SX4](=O)(=O)([#6])[#7;!-]")
