"""A neoflavonoid with a 4-arylchroman skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:62744", "neoflavans", exact=True, scope="contains", within="neoflavonoid")
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "neoflavan").decide()
