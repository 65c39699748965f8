"""A flavylium ion whose 3-hydroxy group has lost its proton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program(
    "CHEBI:134087", "3-hydroxyanthocyanidin betaine", exact=True, scope="is", within="flavonoid"
)
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavylium").bearing("oxido group", "[O-]", at=3).decide()
