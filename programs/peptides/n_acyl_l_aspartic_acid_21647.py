"""L-aspartic acid with an acyl group on its nitrogen."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:21647",
    "N-acyl-L-aspartic acid",
    exact=True,
    scope="is",
    within=("N-acyl-L-alpha-amino acid", "dicarboxylic acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "N-acyl residue of L-aspartic acid",
        "O=C-!@[NH][C@@H]([CH2]C(=O)[OX2H])C(=O)[OX2H]",
    )
