"""Has a hydroxy group at position 3 from the carboxy carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:61355",
    "3-hydroxy carboxylic acid",
    exact=True,
    scope="contains",
    within="hydroxy carboxylic acid",
    screen="C(=O)([OH])[#6]~[C][OH]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "hydroxy group| at position 3 from the carboxy carbon",
        "C(=O)([OH])[#6]~[C;!$(C=O)][OH]",
    )
