"""A stated number of nitrile, isocyanate or azo groups."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import count_verdict
from molkind.chem.groups.nitrogen import NITRILE


@series(exact=True, scope="contains", rows=[
    row("CHEBI:51308", "dinitrile", 2, "nitrile group", NITRILE, scope="is", within=("nitrile", "molecule")),
    row("CHEBI:53213", "diisocyanate", 2, "isocyanate group", "[NX2]=C=O", within="isocyanates"),
    row("CHEBI:48959", "monoazo compound", 1, "azo group", "[NX2]=[NX2]", within="azo compound"),
    row("CHEBI:48960", "bis(azo) compound", 2, "azo group", "[NX2]=[NX2]", within="azo compound"),
])  # fmt: skip
def classify(molecule: Molecule, wanted: int, noun: str, pattern: str) -> Verdict:
    return count_verdict(molecule, wanted, noun, pattern)
