"""A compound with a chromeno[3,4-b]chromene skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program(
    "CHEBI:71543",
    "rotenoid",
    exact=True,
    scope="contains",
    screen="[#8]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~2~1",
)
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "rotenoid").decide()
