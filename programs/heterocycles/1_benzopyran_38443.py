"""A compound with a 1-benzopyran skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:38443",
    "1-benzopyran",
    exact=True,
    scope="contains",
    within="benzopyran",
    screen="[#8]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "1-benzopyran", "chromene").decide()
