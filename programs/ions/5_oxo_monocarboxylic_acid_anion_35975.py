"""Has an oxo group at position 5 from the carboxylate carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:35975",
    "5-oxo monocarboxylic acid anion",
    exact=True,
    scope="is",
    within="oxo monocarboxylic acid anion",
    screen="C(=O)([O-])[#6]~[#6]~[#6]~[#6]=O",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "oxo group| at position 5 from the carboxylate carbon",
        "C(=O)([O-])[#6]~[#6]~[#6]~[#6X3;$([#6]([#6])[#6]),$([CH1][#6])]=O",
    )
