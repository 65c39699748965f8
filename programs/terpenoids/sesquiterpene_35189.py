"""A C15 terpene."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import terpenoid_sized


@program("CHEBI:35189", "sesquiterpene", exact=False, scope="is", within="terpene")
def classify(molecule: Molecule) -> Verdict:
    return terpenoid_sized(molecule, "sesquiterpene", (15,))
