"""Has a disulfide bond between two carbons."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:35489",
    "organic disulfide",
    exact=True,
    scope="contains",
    within=("disulfide", "organosulfur compound"),
    screen="[#6][#16X2][#16X2][#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "disulfide bond| between two carbons", "[#16X2+0]([#6])[#16X2+0][#6]"
    )
