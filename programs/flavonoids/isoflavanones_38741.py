"""An isoflavonoid with a 3-arylchroman-4-one skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:38741", "isoflavanones", exact=True, scope="contains", within="isoflavans")
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "isoflavanone").decide()
