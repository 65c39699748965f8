"""A flavone with exactly two hydroxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:38686", "dihydroxyflavone", exact=True, scope="contains", within="hydroxyflavone")
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavone").bearing("hydroxy group", "[OX2H]", count=2).decide()
