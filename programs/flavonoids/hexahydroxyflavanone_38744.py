"""A flavanone with exactly six hydroxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program(
    "CHEBI:38744", "hexahydroxyflavanone", exact=True, scope="contains", within="hydroxyflavanone"
)
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavanone").bearing("hydroxy group", "[OX2H]", count=6).decide()
