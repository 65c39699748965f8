"""Has an aldehyde group conjugated with a double or triple bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:51718",
    "alpha,beta-unsaturated aldehyde",
    exact=True,
    scope="contains",
    within="aldehyde",
    screen="[CX3H1](=O)C=,#C",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "aldehyde group| conjugated with a double or triple bond", "[CX3H1](=O)C=,#C"
    )
