"""A flavone with a hydroxy group at position 3'."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program(
    "CHEBI:27741", "3'-hydroxyflavonoid", exact=True, scope="contains", within="hydroxyflavone"
)
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavone").bearing("hydroxy group", "[OX2H]", at="3'").decide()
