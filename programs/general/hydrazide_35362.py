"""Has a hydrazide group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:35362",
    "hydrazide",
    exact=True,
    scope="contains",
    within="nitrogen molecular entity",
    screen="[NX3]([NX3,NX2])[#6,#15,#16]=O",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "hydrazide group", "[NX3]([NX3,NX2;!$(N=[O,N])])[#6,#15,#16]=O")
