"""A molecule with a stated number of aldehyde or ketone groups."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import ALDEHYDE, KETONE, count_verdict


@series(exact=True, scope="is", rows=[
    row("CHEBI:38124", "dialdehyde", 2, "aldehyde group", ALDEHYDE, within=("aldehyde", "molecule")),
    row("CHEBI:46640", "diketone", 2, "ketone group", KETONE, within=("ketone", "molecule")),
    row("CHEBI:140322", "triketone", 3, "ketone group", KETONE, within=("ketone", "molecule")),
])  # fmt: skip
def classify(molecule: Molecule, wanted: int, noun: str, pattern: str) -> Verdict:
    return count_verdict(molecule, wanted, noun, pattern)
