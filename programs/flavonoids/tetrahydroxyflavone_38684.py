"""A flavone with exactly four hydroxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program(
    "CHEBI:38684", "tetrahydroxyflavone", exact=True, scope="contains", within="hydroxyflavone"
)
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavone").bearing("hydroxy group", "[OX2H]", count=4).decide()
