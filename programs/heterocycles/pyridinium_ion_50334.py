"""Has a pyridinium ring with no aromatic ring fused to it."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict

# A quinolinium or acridinium ion is named after its whole ring system.
C = "[c;!$(c(:a)(:a):a)]"
PYRIDINIUM = f"[n+;!$(n[O-])]1{C}{C}{C}{C}{C}1"


@program(
    "CHEBI:50334",
    "pyridinium ion",
    exact=True,
    scope="is",
    within="organic cation",
    screen="[n+]1ccccc1",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "pyridinium ring", PYRIDINIUM)
