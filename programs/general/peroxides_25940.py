"""Has a peroxide linkage."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:25940",
    "peroxides",
    exact=True,
    scope="contains",
    within=("heteroatomic molecular entity", "oxygen molecular entity"),
    screen=("[OX2H0][OX2H0]", "[O-][O-]"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "peroxide linkage", "[OX2H0][OX2H0]", "[O-][O-]")
