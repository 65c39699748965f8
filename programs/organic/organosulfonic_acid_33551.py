"""Has a sulfo group on carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:33551",
    "organosulfonic acid",
    exact=True,
    scope="contains",
    within=("sulfonic acid derivative", "organosulfur compound", "organic acid"),
    screen="[SX4](=O)(=O)([#6])[OH]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "sulfo group| on carbon", "[SX4](=O)(=O)([#6])[OH]")
