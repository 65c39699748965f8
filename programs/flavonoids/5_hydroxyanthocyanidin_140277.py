"""A flavylium with a hydroxy group at position 5."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program(
    "CHEBI:140277",
    "5-hydroxyanthocyanidin",
    exact=True,
    scope="contains",
    within="anthocyanidin cation",
)
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavylium").bearing("hydroxy group", "[OX2H]", at=5).decide()
