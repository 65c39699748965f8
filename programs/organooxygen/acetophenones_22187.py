"""Has an acetyl group, which may bear heteroatoms, on a benzene ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:22187",
    "acetophenones",
    exact=True,
    scope="contains",
    within="aromatic ketone",
    screen="C(=O)([CX4;!R])c1ccccc1",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "acetyl or hetero-substituted acetyl group| on a benzene ring",
        "C(=O)([CX4;!R;!$(C([#6])[#6])])c1ccccc1",
    )
