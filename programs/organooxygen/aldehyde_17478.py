"""Has an aldehyde group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ALDEHYDE, group_verdict


@program(
    "CHEBI:17478",
    "aldehyde",
    exact=True,
    scope="contains",
    within="carbonyl compound",
    screen="[CX3;!H0,$(C[#1])]=O",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "aldehyde group", ALDEHYDE)
