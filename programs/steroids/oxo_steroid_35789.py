"""A steroid with an oxo group on its skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.steroid_verdicts import (
    steroid_oxo,
)


@program(
    "CHEBI:35789", "oxo steroid", exact=True, scope="contains", within="steroid", screen="[#6]=O"
)
def classify(molecule: Molecule) -> Verdict:
    return steroid_oxo(molecule)
