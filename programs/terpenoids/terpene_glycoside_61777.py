"""A glycoside of a terpenoid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import glycosylated


@program("CHEBI:61777", "terpene glycoside", exact=False, scope="contains", within="terpenoid")
def classify(molecule: Molecule) -> Verdict:
    return glycosylated(molecule, molecule.verdict("terpenoid"))
