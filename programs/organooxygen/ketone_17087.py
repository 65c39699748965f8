"""Has a ketone group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import KETONE, group_verdict


@program(
    "CHEBI:17087",
    "ketone",
    exact=True,
    scope="contains",
    within="carbonyl compound",
    screen="O=[#6]([#6])[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "ketone group", KETONE)
