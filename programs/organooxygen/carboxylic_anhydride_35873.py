"""Has a carboxylic anhydride group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:35873",
    "carboxylic anhydride",
    exact=True,
    scope="contains",
    within=("acid anhydride", "carbonyl compound"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "carboxylic anhydride group", "[#8X2]([#6]=O)[#6]=O")
