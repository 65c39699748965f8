"""A flavanone with exactly two methoxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program(
    "CHEBI:38743", "dimethoxyflavanone", exact=True, scope="contains", within="methoxyflavanone"
)
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavanone").bearing("methoxy group", "O[CH3]", count=2).decide()
