"""Has platinum bonded to a carbon other than that of cyanide."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:51190",
    "organoplatinum compound",
    exact=True,
    scope="contains",
    within="organometallic compound",
    screen=("[Pt]([CH3])[CH3]", "[Pt]~[#6]"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "carbon-platinum bond", "[#6;!$(C#N)]~[#78]")
