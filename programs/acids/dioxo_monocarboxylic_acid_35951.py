"""A monocarboxylic acid with exactly two ketone or aldehyde groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ALDEHYDE, KETONE, count_verdict


@program(
    "CHEBI:35951",
    "dioxo monocarboxylic acid",
    exact=True,
    scope="is",
    within="oxo monocarboxylic acid",
)
def classify(molecule: Molecule) -> Verdict:
    return count_verdict(molecule, 2, "ketone or aldehyde group", KETONE, ALDEHYDE)
