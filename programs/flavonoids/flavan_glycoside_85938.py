"""A flavan with a glycosyl group on an oxygen of its skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid
from molkind.chem.terpenoids.natural_products import glycosylated


@program("CHEBI:85938", "flavan glycoside", exact=True, scope="contains", within="flavans")
def classify(molecule: Molecule) -> Verdict:
    return glycosylated(molecule, flavonoid(molecule, "flavan").decide())
