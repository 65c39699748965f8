"""Has an amino group two carbons from an aromatic ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict
from molkind.chem.groups.nitrogen import AMINO


@program(
    "CHEBI:63534",
    "monoamine",
    exact=True,
    scope="contains",
    within="aralkylamino compound",
    screen="[NX3+0][CX4]-!@[CX4]-!@c",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "amino group| two carbons from an aromatic ring",
        f"{AMINO}[CX4;!$(CC(=O)[!#1])]-!@[CX4]-!@c",
    )
