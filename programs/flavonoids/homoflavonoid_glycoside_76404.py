"""A glycoside of a homoflavonoid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import glycosylated


@program(
    "CHEBI:76404", "homoflavonoid glycoside", exact=False, scope="contains", within="homoflavonoid"
)
def classify(molecule: Molecule) -> Verdict:
    return glycosylated(molecule, molecule.verdict("homoflavonoid"))
