"""Has a nitrate ester group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:51080",
    "nitrate ester",
    exact=True,
    scope="contains",
    within=("nitrates", "organooxygen compound"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "nitrate ester group", "[NX3+](=O)([O-])O[#6]")
