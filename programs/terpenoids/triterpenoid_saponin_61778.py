"""A glycoside of a triterpenoid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import glycosylated


@program(
    "CHEBI:61778", "triterpenoid saponin", exact=False, scope="contains", within="triterpenoid"
)
def classify(molecule: Molecule) -> Verdict:
    return glycosylated(molecule, molecule.verdict("triterpenoid"))
