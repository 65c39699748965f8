"""A flavonoid or isoflavonoid with one more carbon on its C6-C3-C6 skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program(
    "CHEBI:73233",
    "homoflavonoid",
    exact=False,
    scope="contains",
    screen="[#8]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~2~1",
)
def classify(molecule: Molecule) -> Verdict:
    if found := molecule.verdict("homoisoflavonoid"):
        return found
    return flavonoid(molecule, "flavone").bearing("extra carbon", "[CH2]O", at=3).decide()
