"""Has two or more carbon-carbon multiple bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import count_verdict


@program(
    "CHEBI:134531",
    "polyunsaturated dicarboxylic acid",
    exact=True,
    scope="is",
    within="dicarboxylic acid",
    screen="C=,#C",
)
def classify(molecule: Molecule) -> Verdict:
    return count_verdict(molecule, 2, "carbon-carbon multiple bond", "C=,#C", or_more=True)
