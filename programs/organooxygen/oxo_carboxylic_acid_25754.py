"""Has an oxo group as well as a carboxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ALDEHYDE, KETONE, group_verdict


@program(
    "CHEBI:25754",
    "oxo carboxylic acid",
    exact=True,
    scope="contains",
    within="carboxylic acid",
    screen="[OX1]=[#6X3].[OX1]=[CX3][OX2H1]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "oxo group| as well as a carboxy group", KETONE, ALDEHYDE)
