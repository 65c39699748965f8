"""Has a phosphate group on a saturated carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:22324",
    "alkyl phosphate",
    exact=True,
    scope="contains",
    within=("phosphoric ester", "organic phosphate"),
    screen="[PX4](=O)(O)(O)O[CX4]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "phosphate group| on a saturated carbon", "[PX4](=O)(O)(O)O[CX4]"
    )
