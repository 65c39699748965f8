"""A flavan with exactly four hydroxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:72011", "tetrahydroxyflavan", exact=True, scope="contains", within="hydroxyflavan")
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavan").bearing("hydroxy group", "[OX2H]", count=4).decide()
