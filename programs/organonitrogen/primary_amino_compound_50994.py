"""Has a primary amino group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict
from molkind.chem.groups.nitrogen import PRIMARY_AMINO


@program(
    "CHEBI:50994",
    "primary amino compound",
    exact=True,
    scope="contains",
    within="organic amino compound",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "primary amino group", PRIMARY_AMINO)
