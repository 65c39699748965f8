"""Has a hydroxy group at position 2 from the carboxylate carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:58896",
    "2-hydroxy carboxylate",
    exact=True,
    scope="is",
    within="hydroxy monocarboxylic acid anion",
    screen="C(=O)([O-])C[OH]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "hydroxy group| at position 2 from the carboxylate carbon", "C(=O)([O-])C[OH]"
    )
