"""An isoflavone with a methoxy group at position 4'."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program(
    "CHEBI:133959",
    "4'-methoxyisoflavones",
    exact=True,
    scope="contains",
    within="methoxyisoflavone",
)
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "isoflavone").bearing("methoxy group", "O[CH3]", at="4'").decide()
