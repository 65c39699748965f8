"""A flavanone with a hydroxy group at position 4'."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program(
    "CHEBI:140331", "4'-hydroxyflavanones", exact=True, scope="contains", within="hydroxyflavanone"
)
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavanone").bearing("hydroxy group", "[OX2H]", at="4'").decide()
