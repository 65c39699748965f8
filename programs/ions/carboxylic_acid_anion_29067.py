"""Has a carboxylate group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:29067",
    "carboxylic acid anion",
    exact=True,
    scope="is",
    within=(
        "polyatomic anion",
        "organic anion",
        "heteroatomic molecular entity",
        "oxygen molecular entity",
    ),
    screen="C(=O)[O-]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "carboxylate group", "[CX3;!$(C(=O)(O)O)](=O)[O-]")
