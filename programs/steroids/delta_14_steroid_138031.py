"""A steroid with a double bond between C-14 and C-15."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.steroid_verdicts import steroid_double_bond


@program("CHEBI:138031", "Delta(14) steroid", exact=True, scope="contains", within="steroid")
def classify(molecule: Molecule) -> Verdict:
    return steroid_double_bond(molecule, 14, 15)
