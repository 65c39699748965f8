"""Has silver bonded to a carbon other than that of cyanide."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:51191",
    "organosilver compound",
    exact=True,
    scope="contains",
    within="organometallic compound",
    screen=("[Ag][CH3]", "[Ag]~[#6]"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "carbon-silver bond", "[#6;!$(C#N)]~[#47]")
