"""A flavan with a hydroxy group on its skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:72010", "hydroxyflavan", exact=True, scope="contains", within="flavans")
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavan").bearing("hydroxy group", "[OX2H]").decide()
