"""Has an anhydride linkage in a ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:36607", "cyclic acid anhydride", exact=True, scope="contains", within="acid anhydride"
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "anhydride linkage| in a ring", "[#8X2;R]([#6,#15,#16]=O)[#6,#15,#16]=O"
    )
