"""A flavone with a methoxy group at position 3'."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program(
    "CHEBI:138730", "3'-methoxyflavones", exact=True, scope="contains", within="methoxyflavone"
)
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavone").bearing("methoxy group", "O[CH3]", at="3'").decide()
