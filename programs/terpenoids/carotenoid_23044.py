"""A tetraterpenoid with the central chain of the carotenes, where two C20 halves join tail to
tail.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import carotenoid_skeleton


@program("CHEBI:23044", "carotenoid", exact=False, scope="contains", within="isoprenoid")
def classify(molecule: Molecule) -> Verdict:
    return carotenoid_skeleton(molecule)
