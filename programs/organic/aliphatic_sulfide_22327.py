"""A sulfide whose sulfur joins two aliphatic groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict

CARBON = "[C;!$(C=,#[O,S,N])]"
# Sulfur between two double bonds of a ring is part of a conjugated heterocycle.
SULFUR = "[SX2;!$(S(@[CX3])@[CX3])]"


@program(
    "CHEBI:22327",
    "aliphatic sulfide",
    exact=True,
    scope="contains",
    within="organic sulfide",
    screen="C[SX2]C",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "sulfide linkage| between two aliphatic groups", f"{SULFUR}({CARBON}){CARBON}"
    )
