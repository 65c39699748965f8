"""A steroid with a hydroxy group at C-18."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import HYDROXY
from molkind.chem.terpenoids.steroid_verdicts import steroid_bearing


@program(
    "CHEBI:36855", "18-hydroxy steroid", exact=True, scope="contains", within="hydroxy steroid"
)
def classify(molecule: Molecule) -> Verdict:
    return steroid_bearing(molecule, "hydroxy group", HYDROXY, 18)
