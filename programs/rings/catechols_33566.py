"""A compound with a benzene ring that has a hydroxy group at each of positions 1 and 2."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import benzene


@program("CHEBI:33566", "catechols", exact=True, scope="contains", screen="[OH]c1ccccc1[OH]")
def classify(molecule: Molecule) -> Verdict:
    return benzene(molecule, numbered=True).bearing("hydroxy group", "[OX2H1]", at=(1, 2)).decide()
