"""A flavone with a hydroxy group on its skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:24698", "hydroxyflavone", exact=True, scope="contains", within="flavones")
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavone").bearing("hydroxy group", "[OX2H]").decide()
