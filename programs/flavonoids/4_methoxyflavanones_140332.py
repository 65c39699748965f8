"""A flavanone with a methoxy group at position 4'."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program(
    "CHEBI:140332", "4'-methoxyflavanones", exact=True, scope="contains", within="methoxyflavanone"
)
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavanone").bearing("methoxy group", "O[CH3]", at="4'").decide()
