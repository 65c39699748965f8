"""A steroid with an oxo group at C-20."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.steroid_verdicts import steroid_bearing

# The oxygen of a ketone or aldehyde, not of an acid, ester or lactone.
OXO = "O=[#6;!$(*-[!#6;!#1])]"


@program("CHEBI:36885", "20-oxo steroid", exact=True, scope="contains", screen="[CX4;R]")
def classify(molecule: Molecule) -> Verdict:
    return steroid_bearing(molecule, "oxo group", OXO, 20)
