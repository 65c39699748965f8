"""A flavonoid with a hydroxy group on its skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:71968", "hydroxyflavonoid", exact=True, scope="contains", within="flavonoid")
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavonoid").bearing("hydroxy group", "[OX2H]").decide()
