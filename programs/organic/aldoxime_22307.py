"""Has an aldoxime group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:22307",
    "aldoxime",
    exact=True,
    scope="contains",
    within="oxime",
    screen="[NX2](=[C;!H0])[OH]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "aldoxime group", "[NX2](=[C;!H0])[OH]")
