"""A compound with an at least partly aromatic, unfused 1,3-benzoxazole skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:51548",
    "1,3-benzoxazoles",
    exact=True,
    scope="contains",
    within="benzoxazole",
    screen="[#8]1~[#6]~[#7]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "1,3-benzoxazole").partly_aromatic().unfused().decide()
