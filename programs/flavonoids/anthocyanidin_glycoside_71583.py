"""An anthocyanidin cation with a glycosyl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid
from molkind.chem.terpenoids.natural_products import glycosylated


@program(
    "CHEBI:71583", "anthocyanidin glycoside", exact=True, scope="is", within="anthocyanidin cation"
)
def classify(molecule: Molecule) -> Verdict:
    return glycosylated(molecule, flavonoid(molecule, "flavylium").decide())
