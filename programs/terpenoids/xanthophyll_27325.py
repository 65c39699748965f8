"""An oxygenated carotenoid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import carrying


@program("CHEBI:27325", "xanthophyll", exact=False, scope="contains", within="carotenoid")
def classify(molecule: Molecule) -> Verdict:
    return carrying(molecule, molecule.verdict("carotenoid"), "oxygen group", "[#6]~[#8]")
