"""A beta-lactam that is fused as in penams and cephems, or bears an acylamino group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups import group_verdict


@program(
    "CHEBI:27933", "beta-lactam antibiotic", exact=False, scope="contains", screen="N1C(=O)CC1"
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "beta-lactam ring| of the kind found in antibiotics",
        "N12C(=O)CC1~*~*~*~2",
        "N12C(=O)CC1~*~*~*~*~2",
        "N1C(=O)C([NX3]C=O)C1",
    )
