"""Has gold bonded to a carbon other than that of cyanide."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:51184",
    "organogold compound",
    exact=True,
    scope="contains",
    within="organometallic compound",
    screen="[#79]~[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "carbon-gold bond", "[#6;!$(C#N)]~[#79]")
