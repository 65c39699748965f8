"""A flavanone with exactly three hydroxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program(
    "CHEBI:38739", "trihydroxyflavanone", exact=True, scope="contains", within="hydroxyflavanone"
)
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavanone").bearing("hydroxy group", "[OX2H]", count=3).decide()
