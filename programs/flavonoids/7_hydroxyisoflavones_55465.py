"""An isoflavone with a hydroxy group at position 7."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program(
    "CHEBI:55465", "7-hydroxyisoflavones", exact=True, scope="contains", within="hydroxyisoflavone"
)
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "isoflavone").bearing("hydroxy group", "[OX2H]", at=7).decide()
