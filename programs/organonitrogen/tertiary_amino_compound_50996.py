"""Has a tertiary amino group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict
from molkind.chem.groups.nitrogen import TERTIARY_AMINO


@program(
    "CHEBI:50996",
    "tertiary amino compound",
    exact=True,
    scope="contains",
    within="organic amino compound",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "tertiary amino group", TERTIARY_AMINO)
