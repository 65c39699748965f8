"""A flavone with exactly two methoxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:23798", "dimethoxyflavone", exact=True, scope="contains", within="methoxyflavone")
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavone").bearing("methoxy group", "O[CH3]", count=2).decide()
