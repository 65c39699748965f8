"""Has an ester group conjugated with a double or triple bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ORGANYL, group_verdict


@program(
    "CHEBI:51737",
    "alpha,beta-unsaturated carboxylic ester",
    exact=True,
    scope="contains",
    within="carboxylic ester",
    screen="C(=O)(O[#6])C=,#C",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "ester group| conjugated with a double or triple bond", f"C(=O)(O{ORGANYL})C=,#C"
    )
