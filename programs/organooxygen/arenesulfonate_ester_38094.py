"""Has an arenesulfonate ester group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ORGANYL, group_verdict


@program(
    "CHEBI:38094",
    "arenesulfonate ester",
    exact=True,
    scope="contains",
    within=("organosulfonic ester", "sulfonic acid derivative"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "arenesulfonate ester group", f"[SX4](=O)(=O)(c)O{ORGANYL}")
