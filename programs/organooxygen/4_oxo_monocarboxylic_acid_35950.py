"""Has an oxo group at position 4 from the carboxy carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:35950",
    "4-oxo monocarboxylic acid",
    exact=True,
    scope="is",
    within=("oxo carboxylic acid", "monocarboxylic acid"),
    screen="C(=O)([OH])[#6]~[#6]~[#6]=O",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "oxo group| at position 4 from the carboxy carbon",
        "C(=O)([OH])[#6]~[#6]~[#6X3;$([#6]([#6])[#6]),$([CH1][#6])]=O",
    )
