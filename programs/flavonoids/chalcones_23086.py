"""A 1,3-diphenylprop-2-en-1-one."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:23086", "chalcones", exact=True, scope="contains", screen="O=C(c)C~Cc")
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "chalcone").decide()
