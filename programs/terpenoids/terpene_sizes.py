"""Terpenes, by the number of carbons in their skeleton."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.terpenoids.natural_products import terpenoid_sized


@series(exact=False, scope="is", within="terpene", rows=[
    row("CHEBI:35187", "monoterpene", "monoterpene", 10),
    row("CHEBI:35189", "sesquiterpene", "sesquiterpene", 15),
    row("CHEBI:35190", "diterpene", "diterpene", 20),
    row("CHEBI:35192", "sesterterpene", "sesterterpene", 25),
    row("CHEBI:35191", "triterpene", "triterpene", 30),
    row("CHEBI:35193", "tetraterpene", "tetraterpene", 40),
])  # fmt: skip
def classify(molecule: Molecule, parent: str, carbons: int) -> Verdict:
    return terpenoid_sized(molecule, parent, (carbons,))
