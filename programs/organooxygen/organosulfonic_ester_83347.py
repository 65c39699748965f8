"""Has a sulfonate ester group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ORGANYL, group_verdict


@program(
    "CHEBI:83347",
    "organosulfonic ester",
    exact=True,
    scope="contains",
    within=("sulfur oxoacid derivative", "ester"),
    screen="[SX4](=O)(=O)([#6])O[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "sulfonate ester group", f"[SX4](=O)(=O)([#6])O{ORGANYL}")
