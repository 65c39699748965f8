"""Has aluminium bonded to a carbon other than that of cyanide."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:51175",
    "organoaluminium compound",
    exact=True,
    scope="contains",
    within="organometallic compound",
    screen=("[Al]([CH3])([CH3])[CH3]", "[Al]~[#6]"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "carbon-aluminium bond", "[#6;!$(C#N)]~[#13]")
