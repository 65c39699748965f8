"""Has an oxime group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:25750",
    "oxime",
    exact=True,
    scope="contains",
    within=("nitrogen molecular entity", "organic molecular entity"),
    screen="[NX2](=[#6])[OH]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "oxime group", "[NX2](=[#6])[OH]")
