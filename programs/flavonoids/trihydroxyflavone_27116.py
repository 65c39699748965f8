"""A flavone with exactly three hydroxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:27116", "trihydroxyflavone", exact=True, scope="contains", within="hydroxyflavone")
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavone").bearing("hydroxy group", "[OX2H]", count=3).decide()
