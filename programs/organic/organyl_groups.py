"""Metals and metalloids, by the organic groups that they bear."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import group_verdict


@series(exact=True, scope="contains", rows=[
    row("CHEBI:143084", "organometalloidal compound", "bond", patterns="[#5,#14,#32,#33,#51,#52]~[#6;!X1;!$([CX2]=,#[N,O,S])]", where="between a metalloid and an organyl carbon", within="organic molecular entity"),
    # Silicon
])  # fmt: skip
def classify(
    molecule: Molecule, noun: str, *, patterns: tuple[str, ...], where: str = ""
) -> Verdict:
    return group_verdict(molecule, noun, *patterns, where=where)
