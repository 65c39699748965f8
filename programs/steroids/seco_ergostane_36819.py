"""A seco-steroid derived from ergostane."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.steroid_verdicts import steroid_parent


@program("CHEBI:36819", "seco-ergostane", exact=True, scope="contains", within="seco-steroid")
def classify(molecule: Molecule) -> Verdict:
    return steroid_parent(molecule, "ergostane")
