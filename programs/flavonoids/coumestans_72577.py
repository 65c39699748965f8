"""A compound with a [1]benzofuro[3,2-c]chromene skeleton, unsaturated at C-6a and C-11a."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program(
    "CHEBI:72577",
    "coumestans",
    exact=True,
    scope="contains",
    screen="[#8]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~2~1",
)
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "coumestan").decide()
