"""Suggested by the ring of coenzyme Q: a 5-alkyl-1,4-benzoquinone with oxygen at C-2 and C-3."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict

RING = "C1(O[CH3])=C([OH,$(O[CH3])])C(=O)[C;x2;$(C[CX4]),$(C=C[CX4])]=[C;x2]C1=O"


@program(
    "CHEBI:16389",
    "ubiquinones",
    exact=False,
    scope="contains",
    within="1,4-benzoquinones",
    screen="[CH3]OC1=C(O)C(=O)C=CC1=O",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "ubiquinone ring",
        RING,
        where="(a 5-alkyl-2,3-dimethoxybenzoquinone, or one demethylated)",
    )
