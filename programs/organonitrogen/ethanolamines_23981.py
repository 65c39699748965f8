"""Has a 2-aminoethanol unit."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:23981",
    "ethanolamines",
    exact=True,
    scope="contains",
    within="amino alcohol",
    screen="[OX2H1][CX4][CX4][N;X3,X4&!H0]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "2-aminoethanol unit", "[OX2H1][CX4][CX4][N;X3,X4&!H0;!$(N[#6]=O)]"
    )
