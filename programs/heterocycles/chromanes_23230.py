"""A compound with a chromane skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:23230",
    "chromanes",
    exact=True,
    scope="contains",
    within="1-benzopyran",
    screen="O1CCCc2ccccc12",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "chromane", "O1CCCc2ccccc12", drawn=True).decide()
