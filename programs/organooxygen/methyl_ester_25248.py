"""Has a methyl ester group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:25248",
    "methyl ester",
    exact=True,
    scope="contains",
    within="carboxylic ester",
    screen="[C](=O)O[CH3]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "methyl ester group", "[C;!$(C(=O)(O)O)](=O)O[CH3]")
