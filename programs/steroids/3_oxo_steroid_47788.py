"""A steroid with an oxo group at C-3."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.steroid_verdicts import steroid_oxo


@program("CHEBI:47788", "3-oxo steroid", exact=True, scope="contains", within="oxo steroid")
def classify(molecule: Molecule) -> Verdict:
    return steroid_oxo(molecule, 3)
