"""Has a triphosphate ester group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:62894",
    "organic triphosphate",
    exact=True,
    scope="contains",
    within="organic phosphate",
    screen="[PX4](=O)(O[#6])OP(=O)OP(=O)([OD1])[O]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "triphosphate ester group", "[PX4](=O)(O[#6])OP(=O)OP(=O)([OD1])[O;!$(O(P)P)]"
    )
