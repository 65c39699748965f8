"""A terpenoid with a lathyrane skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.natural_products import terpene_skeleton


@program(
    "CHEBI:85247",
    "lathyrane diterpenoid",
    exact=True,
    scope="contains",
    screen="[#6]C([#6])([#6])[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return terpene_skeleton(molecule, "lathyrane", "CC1CC2CC(C)CCC3C(C)(C)C3CC(C)CC2C1")
