"""A neoflavonoid with a 4-arylcoumarin skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:72569", "neoflavones", exact=True, scope="contains", within="neoflavonoid")
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "neoflavone").decide()
