"""A compound with an unfused indane skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:46940",
    "indanes",
    exact=True,
    scope="contains",
    within="carbobicyclic compound",
    screen="C1CCc2ccccc12",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "indane", "C1CCc2ccccc12", drawn=True).unfused().decide()
