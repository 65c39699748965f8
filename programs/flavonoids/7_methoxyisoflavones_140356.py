"""An isoflavone with a methoxy group at position 7."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program(
    "CHEBI:140356", "7-methoxyisoflavones", exact=True, scope="contains", within="methoxyisoflavone"
)
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "isoflavone").bearing("methoxy group", "O[CH3]", at=7).decide()
