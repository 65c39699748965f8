"""Has an oxo group as well as a carboxylate group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ALDEHYDE, KETONE, group_verdict


@program(
    "CHEBI:35903",
    "oxo carboxylic acid anion",
    exact=True,
    scope="is",
    within="carboxylic acid anion",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "oxo group| as well as a carboxylate group", KETONE, ALDEHYDE)
