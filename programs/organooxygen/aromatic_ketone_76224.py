"""Has a ketone group on an aromatic ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:76224",
    "aromatic ketone",
    exact=True,
    scope="contains",
    within="ketone",
    screen=("C(=O)(c)[#6]", "c(=O)([cx3])c"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "ketone group| on an aromatic ring", "C(=O)(c)[#6]", "c(=O)([cx3])c"
    )
