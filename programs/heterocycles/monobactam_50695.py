"""A compound with an unfused beta-lactam ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:50695",
    "monobactam",
    exact=True,
    scope="contains",
    within="beta-lactam",
    screen="N1C(=O)CC1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "beta-lactam", "N1C(=O)CC1", drawn=True).unfused().decide()
