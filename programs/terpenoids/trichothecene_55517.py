"""A sesquiterpenoid with the trichothecane skeleton, usually as its 12,13-epoxide."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import terpene_skeleton


@program("CHEBI:55517", "trichothecene", exact=False, scope="contains", within="isoprenoid")
def classify(molecule: Molecule) -> Verdict:
    return terpene_skeleton(molecule, "trichothecane", "CC1CCC2(C)C(C1)OC1CCC2(C)C1C")
