"""Has a carboxylate group on a benzene ring that is not fused."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:22718",
    "benzoates",
    exact=True,
    scope="is",
    within=("aromatic carboxylate", "monocarboxylic acid anion"),
    screen="C(=O)([O-])[cx2]1[cx2][cx2][cx2][cx2][cx2]1",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "carboxylate group| on a benzene ring that is not fused",
        "C(=O)([O-])[cx2]1[cx2][cx2][cx2][cx2][cx2]1",
    )
