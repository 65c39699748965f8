"""Has an amide group conjugated with a C=C bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:51751",
    "enamide",
    exact=True,
    scope="contains",
    within=("alpha,beta-unsaturated carboxylic acid amide", "olefinic compound"),
    screen="C(=O)([#7X3])C=C",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "amide group| conjugated with a C=C bond", "C(=O)([#7X3])C=C")
