"""A single molecule with a beta-lactam that is fused or acylaminated, as in the antibiotics."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program("CHEBI:27933", "beta-lactam antibiotic", exact=False, scope="is", screen="N1C(=O)CC1")
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "beta-lactam ring| of the kind found in antibiotics",
        "N12C(=O)CC1~*~*~*~2",
        "N12C(=O)CC1~*~*~*~*~2",
        "N1C(=O)C([NX3]C=O)C1",
    )
