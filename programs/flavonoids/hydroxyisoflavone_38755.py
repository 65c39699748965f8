"""An isoflavone with a hydroxy group on its skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:38755", "hydroxyisoflavone", exact=True, scope="contains", within="isoflavones")
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "isoflavone").bearing("hydroxy group", "[OX2H]").decide()
