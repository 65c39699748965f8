"""Has a thiourea group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:51276",
    "thioureas",
    exact=True,
    scope="contains",
    within="thiocarbonyl compound",
    screen="[#6](=S)([#7])[#7]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "thiourea group", "[#6X3](=[SX1])([#7])[#7]")
