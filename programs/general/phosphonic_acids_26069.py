"""Has a phosphonic acid group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:26069",
    "phosphonic acids",
    exact=True,
    scope="contains",
    within="phosphorus oxoacids and derivatives",
    screen="[PX4](=O)([OH])[OH]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "phosphonic acid group", "[PX4;$(P[#6]),H1](=O)([OH])[OH]")
