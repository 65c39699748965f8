"""Has a formamide group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:24079",
    "formamides",
    exact=True,
    scope="contains",
    within="carboxamide",
    screen="[CH](=O)[#7X3]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "formamide group", "[CH](=O)[#7X3]")
