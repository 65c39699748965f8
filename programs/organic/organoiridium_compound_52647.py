"""Has iridium bonded to a carbon other than that of cyanide."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:52647",
    "organoiridium compound",
    exact=True,
    scope="contains",
    within="organometallic compound",
    screen=("[Ir]([CH3])([CH3])[CH3]", "[Ir]~[#6]"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "carbon-iridium bond", "[#6;!$(C#N)]~[#77]")
