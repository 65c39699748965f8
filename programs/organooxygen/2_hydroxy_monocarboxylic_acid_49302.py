"""Has a hydroxy group, alcoholic or enolic, on the carbon next to its one carboxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:49302",
    "2-hydroxy monocarboxylic acid",
    exact=True,
    scope="is",
    within="monocarboxylic acid",
    screen="C(=O)([OH])[C][OH]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "hydroxy group| at position 2 from the carboxy carbon",
        "C(=O)([OH])[C;!$(C=O)][OH]",
    )
