"""Esters of boronic acids, and the rings that they form."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import group_verdict


@series(exact=True, scope="contains", rows=[
    row("CHEBI:50979", "boronate ester", "boronate ester group", patterns="[BX3;H1,$(B[#6,#5])](O)O[#6]", within="boron molecular entity"),
    row("CHEBI:78240", "benzoxaborole", "benzoxaborole ring system", patterns="B1O[CX4]c2ccccc12", within=("organic heterobicyclic compound", "organoboron compound")),
])  # fmt: skip
def classify(molecule: Molecule, noun: str, *, patterns: tuple[str, ...]) -> Verdict:
    return group_verdict(molecule, noun, *patterns)
