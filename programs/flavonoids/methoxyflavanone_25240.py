"""A flavanone with a methoxy group on its skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:25240", "methoxyflavanone", exact=True, scope="contains", within="flavanones")
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavanone").bearing("methoxy group", "O[CH3]").decide()
