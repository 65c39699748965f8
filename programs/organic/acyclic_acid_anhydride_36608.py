"""Has an anhydride linkage outside a ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:36608", "acyclic acid anhydride", exact=True, scope="contains", within="acid anhydride"
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "anhydride linkage| outside a ring", "[OX2;!R]([#6,#15,#16]=O)[#6,#15,#16]=O"
    )
