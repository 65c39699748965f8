"""A compound with a cytochalasan skeleton, which may lack the methyl group at C-6."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton

WHOLE = (
    "[#7]1~[#6](~[#6])~[#6]2~[#6](~[#6])~[#6](~[#6])~[#6]~[#6](~[#6])~[#6]~2(~[#6,#8])~[#6]~1~[#8]"
)
NOR = "N1C(C)C2C([CH3])~[#6;!$(*(~[#6])(~[#6])~[#6])]~CC(@C)C2(@[#6,#8])C1=O"


@program(
    "CHEBI:23528",
    "cytochalasin",
    exact=True,
    scope="contains",
    within="isoindoles",
    screen=(WHOLE, NOR),
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "cytochalasan", WHOLE, NOR, drawn=True).decide()
