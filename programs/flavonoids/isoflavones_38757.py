"""An isoflavonoid with a 3-arylchromen-4-one skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:38757", "isoflavones", exact=True, scope="contains", within="isoflavonoid")
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "isoflavone").decide()
