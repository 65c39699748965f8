"""Has cadmium bonded to a carbon other than that of cyanide."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:51183",
    "organocadmium compound",
    exact=True,
    scope="contains",
    within="organometallic compound",
    screen=("[Cd]([CH3])[CH3]", "[Cd]~[#6]"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "carbon-cadmium bond", "[#6;!$(C#N)]~[#48]")
