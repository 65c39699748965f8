"""A flavanone with a hydroxy group at position 3."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:48039", "dihydroflavonols", exact=True, scope="contains", within="hydroxyflavanone")
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavanone").bearing("hydroxy group", "[OX2H]", at=3).decide()
