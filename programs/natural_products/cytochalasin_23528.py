"""A compound with a cytochalasan skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:23528",
    "cytochalasin",
    exact=True,
    scope="contains",
    within="isoindoles",
    screen="[#7]1~[#6](~[#6])~[#6]2~[#6](~[#6])~[#6](~[#6])~[#6]~[#6](~[#6])~[#6]~2(~[#6,#8])~[#6]~1~[#8]",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(
        molecule,
        "cytochalasan",
        "[#7]1~[#6](~[#6])~[#6]2~[#6](~[#6])~[#6](~[#6])~[#6]~[#6](~[#6])~[#6]~2(~[#6,#8])~[#6]~1~[#8]",
        drawn=True,
    ).decide()
