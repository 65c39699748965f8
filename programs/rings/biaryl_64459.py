"""A compound with a single bond between two aromatic ring systems."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:64459",
    "biaryl",
    exact=True,
    scope="contains",
    within="organic aromatic compound",
    screen="a-!@a",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "single bond| between two aromatic ring systems", "a-!@a")
