"""Has a deprotonated oxoacid group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups import group_verdict

GROUPS = (
    "[OX1-][*;!$([#7+])]=[O,S,Se]",
    "[OX1-][#7+](=O)[O-]",
    "[OX1-][!#6;!$([#7+]);!$([#16+])]",
)


@program(
    "CHEBI:35406",
    "oxoanion",
    exact=True,
    scope="is",
    within=("polyatomic anion", "heteroatomic molecular entity", "oxygen molecular entity"),
    screen="[O-]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "deprotonated oxoacid group", *GROUPS)
