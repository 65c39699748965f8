"""A flavone with exactly five methoxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program(
    "CHEBI:38724", "pentamethoxyflavone", exact=True, scope="contains", within="methoxyflavone"
)
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavone").bearing("methoxy group", "O[CH3]", count=5).decide()
