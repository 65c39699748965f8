"""Has a mesylate ester group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ORGANYL, group_verdict


@program(
    "CHEBI:25223",
    "methanesulfonate ester",
    exact=True,
    scope="contains",
    within=("organosulfonic ester", "methanesulfonates"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "mesylate ester group", f"[SX4](=O)(=O)([CH3])O{ORGANYL}")
