"""A flavan with hydroxy groups at positions 3 and 4."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:60835", "leucoanthocyanidin", exact=True, scope="contains", within="hydroxyflavan")
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavan").bearing("hydroxy group", "[OX2H]", at=("3", "4")).decide()
