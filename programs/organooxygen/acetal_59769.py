"""Has an acetal group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ACETAL, group_verdict


@program(
    "CHEBI:59769",
    "acetal",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen="[CX4]([OX2][#6])[OX2][#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "acetal group", ACETAL)
