"""A flavone with exactly one methoxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:25401", "monomethoxyflavone", exact=True, scope="contains", within="methoxyflavone")
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavone").bearing("methoxy group", "O[CH3]", count=1).decide()
