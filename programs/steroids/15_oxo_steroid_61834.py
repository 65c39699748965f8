"""A steroid with an oxo group at C-15."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.steroid_verdicts import steroid_bearing

# The oxygen of a ketone or aldehyde, not of an acid, ester or lactone.
OXO = "O=[#6;!$(*-[!#6;!#1])]"


@program("CHEBI:61834", "15-oxo steroid", exact=True, scope="contains", within="steroid")
def classify(molecule: Molecule) -> Verdict:
    return steroid_bearing(molecule, "oxo group", OXO, 15)
