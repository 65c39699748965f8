"""A flavonoid whose pyran ring is saturated at C-2 and C-3, with or without a 4-oxo group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:38672", "flavans", exact=True, scope="contains", within="flavonoid")
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavan").decide()
