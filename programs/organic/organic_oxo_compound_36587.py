"""Has an oxo group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:36587",
    "organic oxo compound",
    exact=True,
    scope="contains",
    within="organic molecular entity",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "oxo group", "[OX1]=*")
