"""A compound with a 3-aryl-1-benzopyran skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program(
    "CHEBI:50753",
    "isoflavonoid",
    exact=True,
    scope="contains",
    screen="[#8]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~2~1",
)
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "isoflavonoid").decide()
