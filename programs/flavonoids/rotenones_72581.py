"""A rotenoid with a 12-oxo group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:72581", "rotenones", exact=True, scope="contains", within="rotenoid")
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "rotenoid").bearing("oxo group", "[OX1]", at=12).decide()
