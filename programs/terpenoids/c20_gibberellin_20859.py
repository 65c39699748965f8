"""A gibberellin that keeps C-20."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import terpene_skeleton


@program("CHEBI:20859", "C20-gibberellin", exact=True, scope="contains", within="gibberellin")
def classify(molecule: Molecule) -> Verdict:
    return terpene_skeleton(
        molecule, "C20 gibberellane", "CC1CC23CC1CCC2C1(C)CCCC(C)(C)C1C3C", extra=2
    )
