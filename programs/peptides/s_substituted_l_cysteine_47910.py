"""L-Cysteine with a group on its sulfur."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:47910",
    "S-substituted L-cysteine",
    exact=True,
    scope="is",
    within="amino acid",
    screen="[NH2]C([CH2]S*)C(=O)[OX2H]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "residue of L-cysteine| with a group on its sulfur",
        "[NH2][C@@H]([CH2]S*)C(=O)[OX2H]",
    )
