"""Has a ketoxime group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:24983",
    "ketoxime",
    exact=True,
    scope="contains",
    within="oxime",
    screen="[NX2](=[#6]([#6])[#6])[OH]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "ketoxime group", "[NX2](=[#6]([#6])[#6])[OH]")
