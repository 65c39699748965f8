"""An isoflavanone with a methoxy group on its skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:72740", "methoxyisoflavanone", exact=True, scope="contains", within="isoflavanones")
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "isoflavanone").bearing("methoxy group", "O[CH3]").decide()
