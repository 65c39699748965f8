"""Has an amide group conjugated with a double or triple bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:51750",
    "alpha,beta-unsaturated carboxylic acid amide",
    exact=True,
    scope="contains",
    within="carboxamide",
    screen="C(=O)([#7X3])C=,#C",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "amide group| conjugated with a double or triple bond", "C(=O)([#7X3])C=,#C"
    )
