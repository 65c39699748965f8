"""Has a thiocarbonyl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:50492",
    "thiocarbonyl compound",
    exact=True,
    scope="contains",
    within="organosulfur compound",
    screen="S=[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "thiocarbonyl group", "[SX1]=[#6X3]")
