"""A flavanone with exactly one hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program(
    "CHEBI:38748", "monohydroxyflavanone", exact=True, scope="contains", within="hydroxyflavanone"
)
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavanone").bearing("hydroxy group", "[OX2H]", count=1).decide()
