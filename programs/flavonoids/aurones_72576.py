"""A 2-arylmethylidene-1-benzofuran-3-one, or its hydrate, an auronol."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:72576", "aurones", exact=True, scope="contains", screen="O=[#6]1[#6](~C)[#8]cc1")
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "aurone").decide()
