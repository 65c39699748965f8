"""A compound with an azulene skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import drawn_skeleton


@program(
    "CHEBI:38096",
    "azulenes",
    exact=True,
    scope="contains",
    within="carbobicyclic compound",
    screen="c1ccc2cccc2cc1",
)
def classify(molecule: Molecule) -> Verdict:
    return drawn_skeleton(
        molecule, "azulene skeleton", "[c;x2]1[c;x2][c;x2]c2[c;x2][c;x2][c;x2]c2[c;x2][c;x2]1"
    )
