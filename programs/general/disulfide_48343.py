"""Has a disulfide bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict

GROUP = "[#16X2+0;!$([#16](~[#16])~[#16]);!$(S=*)]~[#16X2+0;!$([#16](~[#16])~[#16]);!$(S=*)]"


@program(
    "CHEBI:48343",
    "disulfide",
    exact=True,
    scope="contains",
    within="sulfur molecular entity",
    screen="[#16X2+0]~[#16X2+0]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "disulfide bond", GROUP)
