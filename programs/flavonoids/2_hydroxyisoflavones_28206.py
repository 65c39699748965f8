"""An isoflavone with a hydroxy group at position 2'."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program(
    "CHEBI:28206", "2'-hydroxyisoflavones", exact=True, scope="contains", within="hydroxyisoflavone"
)
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "isoflavone").bearing("hydroxy group", "[OX2H]", at="2'").decide()
