"""Has a phosphate group on an aromatic ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:36943",
    "aryl phosphate",
    exact=True,
    scope="contains",
    within=("phosphoric ester", "organic phosphate"),
    screen="[PX4](=O)(O)(O)Oc",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "phosphate group| on an aromatic ring", "[PX4](=O)(O)(O)Oc")
