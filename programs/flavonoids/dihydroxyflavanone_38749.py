"""A flavanone with exactly two hydroxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program(
    "CHEBI:38749", "dihydroxyflavanone", exact=True, scope="contains", within="hydroxyflavanone"
)
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavanone").bearing("hydroxy group", "[OX2H]", count=2).decide()
