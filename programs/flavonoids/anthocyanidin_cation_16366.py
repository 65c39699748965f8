"""An oxygenated flavylium cation."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:16366", "anthocyanidin cation", exact=True, scope="is", within="flavonoid")
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge <= 0:
        return no("is not a cation")
    return flavonoid(molecule, "flavylium").bearing("oxygen group", "[#8]").decide()
