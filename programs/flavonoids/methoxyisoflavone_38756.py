"""An isoflavone with a methoxy group on its skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:38756", "methoxyisoflavone", exact=True, scope="contains", within="isoflavones")
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "isoflavone").bearing("methoxy group", "O[CH3]").decide()
