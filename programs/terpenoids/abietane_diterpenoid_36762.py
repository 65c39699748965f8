"""A terpenoid with an abietane skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import terpene_skeleton


@program(
    "CHEBI:36762",
    "abietane diterpenoid",
    exact=False,
    scope="contains",
    screen="[#6]C([#6])([#6])[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return terpene_skeleton(molecule, "abietane", "CC(C)C1CCC2C(CCC3C(C)(C)CCCC23C)C1")
