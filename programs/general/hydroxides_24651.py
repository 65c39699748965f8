"""Has a hydroxy group or hydroxide ion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:24651",
    "hydroxides",
    exact=True,
    scope="contains",
    within=(
        "hydrogen molecular entity",
        "heteroatomic molecular entity",
        "oxygen molecular entity",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "hydroxy group| or hydroxide ion", "[OX2H1]", "[OX1H1-]")
