"""Has a sulfide linkage or sulfide ion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import SULFIDE, group_verdict

GROUPS = (
    SULFIDE,
    "[S;-1,-2;!$(S~[#6,#7,#8,#15,#16X4])]",
    "[S+0;H0;!D0;!$(S~[#6,#7,#8,#9,#15,#16,#17,#35])]",
)


@program("CHEBI:26822", "sulfide", exact=True, scope="contains", within="sulfur molecular entity")
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "sulfide linkage| or sulfide ion", *GROUPS)
