"""A compound with a 6a,11a-dihydro-[1]benzofuro[3,2-c]chromene skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program(
    "CHEBI:26377",
    "pterocarpans",
    exact=True,
    scope="contains",
    screen="[#8]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~2~1",
)
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "pterocarpan").decide()
