"""An isoflavanone with a hydroxy group on its skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:72739", "hydroxyisoflavanone", exact=True, scope="contains", within="isoflavanones")
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "isoflavanone").bearing("hydroxy group", "[OX2H]").decide()
