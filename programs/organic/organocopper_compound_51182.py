"""Has copper bonded to a carbon other than that of cyanide."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:51182",
    "organocopper compound",
    exact=True,
    scope="contains",
    within="organometallic compound",
    screen=("[Cu][CH3]", "[Cu]~[#6]"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "carbon-copper bond", "[#6;!$(C#N)]~[#29]")
