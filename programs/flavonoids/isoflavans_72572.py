"""An isoflavonoid whose pyran ring is saturated at C-2 and C-3, with or without a 4-oxo group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:72572", "isoflavans", exact=True, scope="contains", within="isoflavonoid")
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "isoflavan").decide()
