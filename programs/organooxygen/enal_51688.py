"""Has an aldehyde group conjugated with a C=C bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:51688",
    "enal",
    exact=True,
    scope="contains",
    within=("alpha,beta-unsaturated aldehyde", "olefinic compound"),
    screen="[CX3H1](=O)C=C",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "aldehyde group| conjugated with a C=C bond", "[CX3H1](=O)C=C")
