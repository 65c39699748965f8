"""Has beryllium bonded to a carbon other than that of cyanide."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:51180",
    "organoberyllium compound",
    exact=True,
    scope="contains",
    within="organometallic compound",
    screen=("[Be]([CH3])[CH3]", "[Be]~[#6]"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "carbon-beryllium bond", "[#6;!$(C#N)]~[#4]")
