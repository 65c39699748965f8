"""Has an isothiocyanate group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:52221",
    "isothiocyanate",
    exact=True,
    scope="contains",
    within="organosulfur compound",
    screen="[NX2]=C=S",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "isothiocyanate group", "[NX2]=C=S")
