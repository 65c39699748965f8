"""Has palladium bonded to a carbon other than that of cyanide."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:51189",
    "organopalladium compound",
    exact=True,
    scope="contains",
    within="organometallic compound",
    screen=("[Pd]([CH3])[CH3]", "[Pd]~[#6]"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "carbon-palladium bond", "[#6;!$(C#N)]~[#46]")
