"""Cations, by the group that bears the charge."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import group_verdict


@series(exact=True, scope="is", rows=[
    row("CHEBI:65296", "primary ammonium ion", "protonated primary amino group", patterns="[NX4+;H3;!$(N[!#6]);!$(NC=[O,S,N])][#6]", within="organic cation"),
    row("CHEBI:137419", "secondary ammonium ion", "protonated secondary amino group", patterns="[NX4+;H2;!$(N~[!#6;!#1]);!$(N[#6;!X4]~[!#6;!#1])][#6]", within="organic cation"),
    row("CHEBI:35267", "quaternary ammonium ion", "quaternary ammonium group", patterns="[NX4+]([#6,F])([#6,F])([#6,F])[#6,F]", within=("cation", "nitrogen molecular entity")),
    row("CHEBI:23217", "cholines", "choline unit", patterns=("[NX4+]([CH3])([CH3])([CH3])[CX4;!R][CX4;!R][OX2]", "[NX4+;!R]([CH3])([CH3])([CX4])[CH2][CH2][OX2H]"), within="quaternary ammonium ion"),
    row("CHEBI:35286", "iminium ion", "iminium group", patterns="[#7X3+;!$([#7][O-])]=[#6]", within="organic cation"),
    row("CHEBI:60251", "guanidinium ion", "guanidinium group", patterns="[CX3](=[NX3+])([NX3])[NX3]", within="iminium ion"),
    # Heteroaromatic cations
])  # fmt: skip
def classify(molecule: Molecule, noun: str, *, patterns: tuple[str, ...]) -> Verdict:
    return group_verdict(molecule, noun, *patterns)
