"""Has a phosphonyl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:37588",
    "phosphonic acid derivative",
    exact=True,
    scope="contains",
    within="phosphorus oxoacid derivative",
    screen="[PX4](=[O,S])([!#6;!#1])[!#6;!#1]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "phosphonyl group", "[PX4;$(P[#6]),H1](=[O,S])([!#6;!#1])[!#6;!#1]"
    )
