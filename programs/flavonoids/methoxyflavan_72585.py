"""A flavan with a methoxy group on its skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:72585", "methoxyflavan", exact=True, scope="contains", within="flavans")
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavan").bearing("methoxy group", "O[CH3]").decide()
