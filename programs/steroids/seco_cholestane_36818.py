"""A seco-steroid derived from cholestane."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.steroid_verdicts import steroid_parent


@program("CHEBI:36818", "seco-cholestane", exact=True, scope="contains", within="seco-steroid")
def classify(molecule: Molecule) -> Verdict:
    return steroid_parent(molecule, "cholestane")
