"""Has a ketone group between two benzene rings."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:22726",
    "benzophenones",
    exact=True,
    scope="contains",
    within="aromatic ketone",
    screen="[CX3;!R](=O)(c1ccccc1)c1ccccc1",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "ketone group| between two benzene rings", "[CX3;!R](=O)(c1ccccc1)c1ccccc1"
    )
