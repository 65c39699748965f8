"""A 1,3-diphenylpropan-1-one."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:71230", "dihydrochalcones", exact=True, scope="contains", screen="O=C(c)C~Cc")
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "dihydrochalcone").decide()
