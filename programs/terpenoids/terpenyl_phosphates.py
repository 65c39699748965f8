"""Phosphates of terpene alcohols, by the number of carbons in their skeleton."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.terpenoids.natural_products import carrying, terpenoid_sized


@series(exact=False, scope="contains", within="terpenyl phosphate", rows=[
    row("CHEBI:25412", "monoterpenyl phosphate", "monoterpene", 10),
    row("CHEBI:36772", "diterpenyl phosphate", "diterpene", 20),
    row("CHEBI:36782", "tetraterpenyl phosphate", "tetraterpene", 40),
])  # fmt: skip
def classify(molecule: Molecule, parent: str, carbons: int) -> Verdict:
    return carrying(
        molecule, terpenoid_sized(molecule, parent, (carbons,)), "phosphate group", "COP=O"
    )
