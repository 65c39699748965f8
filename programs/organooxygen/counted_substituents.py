"""A monocarboxylic acid, or its anion, with two hydroxy or two oxo groups."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import ALDEHYDE, HYDROXY, KETONE, count_verdict


@series(exact=True, scope="is", rows=[
    row("CHEBI:35972", "dihydroxy monocarboxylic acid", "hydroxy group", HYDROXY, or_more=True, within="hydroxy monocarboxylic acid"),
    row("CHEBI:35951", "dioxo monocarboxylic acid", "ketone or aldehyde group", KETONE, ALDEHYDE, within="oxo monocarboxylic acid"),
])  # fmt: skip
def classify(molecule: Molecule, noun: str, *patterns: str, or_more: bool = False) -> Verdict:
    return count_verdict(molecule, 2, noun, *patterns, or_more=or_more)
