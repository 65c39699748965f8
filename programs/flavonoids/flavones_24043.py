"""A flavonoid with a 2-arylchromen-4-one skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:24043", "flavones", exact=True, scope="contains", within="flavonoid")
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavone").decide()
