"""Has an ethyl ester group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:23990",
    "ethyl ester",
    exact=True,
    scope="contains",
    within="carboxylic ester",
    screen="[C](=O)O[CH2][CH3]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "ethyl ester group", "[C;!$(C(=O)(O)O)](=O)O[CH2][CH3]")
