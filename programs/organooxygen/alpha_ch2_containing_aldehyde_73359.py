"""Has an aldehyde group on a CH2 carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:73359",
    "alpha-CH2-containing aldehyde",
    exact=True,
    scope="contains",
    within="aldehyde",
    screen="[CX3H1](=O)[CH2]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "aldehyde group| on a CH2 carbon", "[CX3H1](=O)[CH2]")
