"""Has an oxo group on the carbon next to its one carboxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:35910",
    "2-oxo monocarboxylic acid",
    exact=True,
    scope="is",
    within="monocarboxylic acid",
    screen="C(=O)([OH])C=O",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "oxo group| at position 2 from the carboxy carbon",
        "C(=O)([OH])[CX3;$(C([#6])[#6,#7]),H1]=O",
    )
