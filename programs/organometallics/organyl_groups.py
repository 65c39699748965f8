"""Metals and metalloids, by the organic groups that they bear."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import group_verdict


@series(exact=True, scope="contains", rows=[
    row("CHEBI:51462", "alkyllithium compound", "alkyl group", patterns="[CX4][Li]", where="on lithium", within="organolithium compound"),
    row("CHEBI:51463", "alkenyllithium compound", "alkenyl group", patterns="C(=C)[Li]", where="on lithium", within="organolithium compound"),
    row("CHEBI:51466", "vinyllithium compound", "vinyl group", patterns="C(=C)[Li]", where="on lithium", within="organolithium compound"),
    row("CHEBI:33255", "alkylmercury compound", "alkyl group", patterns="[CX4][Hg]", where="on mercury", within=("mercury molecular entity", "organometallic compound")),
    row("CHEBI:25322", "methylmercury compound", "methyl group", patterns="[CH3][Hg]", where="on mercury", within="alkylmercury compound"),
    row("CHEBI:22648", "arylmercury compound", "aryl group", patterns="c[Hg]", where="on mercury", within=("mercury molecular entity", "organometallic compound")),
    row("CHEBI:143084", "organometalloidal compound", "bond", patterns="[#5,#14,#32,#33,#51,#52]~[#6;!X1;!$([CX2]=,#[N,O,S])]", where="between a metalloid and an organyl carbon", within="organic molecular entity"),
    # Silicon
    row("CHEBI:61681", "organosilanol", "hydroxy group", patterns="[OH][Si][#6]", where="on an organosilyl group", within="silicon molecular entity"),
    row("CHEBI:48150", "organosiloxane", "siloxane linkage", patterns="O([Si])[Si][#6]", where="with an organyl group", within="organosilicon compound"),
    row("CHEBI:85315", "N-silyl compound", "silyl group", patterns="[Si][#7]", where="on nitrogen", within=("organosilicon compound", "nitrogen molecular entity")),
])  # fmt: skip
def classify(
    molecule: Molecule, noun: str, *, patterns: tuple[str, ...], where: str = ""
) -> Verdict:
    return group_verdict(molecule, noun, *patterns, where=where)
