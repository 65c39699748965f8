"""Has a cyclohexanone ring that is neither fused nor bridged."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:23482",
    "cyclohexanones",
    exact=True,
    scope="contains",
    within="alicyclic ketone",
    screen="O=C1-C-C-C-C-C-1",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "unfused cyclohexanone ring", "[C;x2]1(=O)-[C;x2]-[C;x2]-[C;x2]-[C;x2]-[C;x2]-1"
    )
