"""Has a methyl ketone group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:51867",
    "methyl ketone",
    exact=True,
    scope="contains",
    within="ketone",
    screen="C(=O)([CH3])[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "methyl ketone group", "C(=O)([CH3])[#6]")
