"""A compound with an isochromane skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:38762",
    "isochromanes",
    exact=True,
    scope="contains",
    within="2-benzopyran",
    screen="C1OCCc2ccccc12",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "isochromane", "C1OCCc2ccccc12", drawn=True).decide()
