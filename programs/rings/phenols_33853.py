"""A compound with a hydroxy group on an arene ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:33853",
    "phenols",
    exact=True,
    scope="contains",
    within="organic aromatic compound",
    screen="[OX2H1]c1ccccc1",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "hydroxy group| on an arene ring", "[OX2H1]c1ccccc1")
