"""Suggested by an isochromene, or its nitrogen analogue, with a saturated C-7 next to an oxygenated C-6."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton

# From C-1 round to C-5.
ISOCHROMENE = "[#6]1~[#8,#7]~[#6]~[#6]~[#6]2~[#6]~"
SUBSTITUTED = f"{ISOCHROMENE}[#6;$(*~[O,N])]~[CX4;$(C[#6;R0]),$(C([#8])[#6])]~[#6]~[#6]~1~2"
DIONE = f"{ISOCHROMENE}[C;$(C=O)][CX4][C;$(C=O)][#6]~1~2"


@program("CHEBI:50941", "azaphilone", exact=False, scope="contains", screen=(SUBSTITUTED, DIONE))
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "azaphilone", SUBSTITUTED, DIONE, drawn=True).unsaturated().decide()
