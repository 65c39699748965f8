"""Has an amino group as well as an alcohol group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict
from molkind.chem.groups.nitrogen import AMINO


@program(
    "CHEBI:22478",
    "amino alcohol",
    exact=True,
    scope="contains",
    within=("alcohol", "organic amino compound"),
    screen="[NX3+0]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "amino group| as well as an alcohol group", AMINO)
