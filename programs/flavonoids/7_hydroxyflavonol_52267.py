"""A flavone with hydroxy groups at positions 3 and 7."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:52267", "7-hydroxyflavonol", exact=True, scope="contains", within="flavonols")
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavone").bearing("hydroxy group", "[OX2H]", at=("3", "7")).decide()
