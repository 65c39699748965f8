"""A flavone with exactly six hydroxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:24561", "hexahydroxyflavone", exact=True, scope="contains", within="hydroxyflavone")
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavone").bearing("hydroxy group", "[OX2H]", count=6).decide()
