"""A flavone with exactly four methoxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program(
    "CHEBI:76875", "tetramethoxyflavone", exact=True, scope="contains", within="methoxyflavone"
)
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavone").bearing("methoxy group", "O[CH3]", count=4).decide()
