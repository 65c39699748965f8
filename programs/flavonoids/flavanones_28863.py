"""A flavonoid with a 2-arylchroman-4-one skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:28863", "flavanones", exact=True, scope="contains", within="flavans")
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavanone").decide()
