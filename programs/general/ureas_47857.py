"""Has a urea group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:47857",
    "ureas",
    exact=True,
    scope="contains",
    within="primary amide",
    screen="[#6](=O)([#7])[#7]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "urea group", "[#6X3](=O)([#7])[#7]")
