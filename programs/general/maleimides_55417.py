"""Has a maleimide ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:55417",
    "maleimides",
    exact=True,
    scope="contains",
    within="dicarboximide",
    screen="N1C(=O)C=CC1=O",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "maleimide ring", "N1C(=O)C=CC1=O")
