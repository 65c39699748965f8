"""An anion of a flavonol."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:58588", "flavonol oxoanion", exact=True, scope="is", within="flavonoid oxoanion")
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavone").bearing("hydroxy or oxido group", "[OD1]", at=3).decide()
