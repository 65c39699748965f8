"""Has a hydroxy group at position 3 from the carboxy carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:35969",
    "3-hydroxy monocarboxylic acid",
    exact=True,
    scope="is",
    within=("3-hydroxy carboxylic acid", "hydroxy monocarboxylic acid"),
    screen="C(=O)([OH])[#6]~[C][OH]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "hydroxy group",
        "C(=O)([OH])[#6]~[C;!$(C=O)][OH]",
        where="at position 3 from the carboxy carbon",
    )
