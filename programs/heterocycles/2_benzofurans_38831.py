"""A compound with an unfused 2-benzofuran skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:38831",
    "2-benzofurans",
    exact=True,
    scope="contains",
    within="benzofurans",
    screen="[#6]1~[#8]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "2-benzofuran").unfused().decide()
