"""Cations, by the group that bears the charge."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import CARBOACYL, group_verdict


@series(exact=True, scope="is", rows=[
    row("CHEBI:35274", "ammonium ion derivative", "substituted ammonium group", patterns="[NX4+;$(N[#6]);!$(N~[!#6;!#1]);!$(N[#6]~[!#6;!#1;!$([N+])])]", within=("polyatomic cation", "nitrogen molecular entity")),
    row("CHEBI:65296", "primary ammonium ion", "protonated primary amino group", patterns="[NX4+;H3;!$(N[!#6]);!$(NC=[O,S,N])][#6]", within="organic cation"),
    row("CHEBI:137419", "secondary ammonium ion", "protonated secondary amino group", patterns="[NX4+;H2;!$(N~[!#6;!#1]);!$(N[#6;!X4]~[!#6;!#1]);!$(N[CX4][#7,#8])][#6]", within="organic cation"),
    row("CHEBI:137982", "tertiary ammonium ion", "protonated tertiary amino group", patterns="[NX4+;H1;!$(N[#6]=[O,S,N])]([#6])([#6])[#6]", within="organic cation"),
    row("CHEBI:35267", "quaternary ammonium ion", "quaternary ammonium group", patterns="[NX4+]([#6,F])([#6,F])([#6,F])[#6,F]", within=("cation", "nitrogen molecular entity")),
    row("CHEBI:48633", "piperidinium ion", "piperidinium ring", patterns="[NX4+;x2]1[CX4;x2][CX4;x2][CX4;x2][CX4;x2][CX4;x2]1", within=("ammonium ion derivative", "organic cation")),
    row("CHEBI:23217", "cholines", "choline unit", patterns=("[NX4+]([CH3])([CH3])([CH3])[CX4;!R][CX4;!R][OX2]", "[NX4+;!R]([CH3])([CH3])([CX4])[CH2][CH2][OX2H]"), within="quaternary ammonium ion"),
    row("CHEBI:35287", "acylcholine", "acylated choline unit", patterns=f"[NX4+]([CH3])([CH3])([CH3])[CH2][CH2]O{CARBOACYL}", within="quaternary ammonium ion"),
    row("CHEBI:35286", "iminium ion", "iminium group", patterns="[#7X3+;!$([#7][O-])]=[#6]", within="organic cation"),
    row("CHEBI:60251", "guanidinium ion", "guanidinium group", patterns="[CX3](=[NX3+])([NX3])[NX3]", within="iminium ion"),
    row("CHEBI:53507", "aromatic diazonium ion", "diazonium group", patterns="[NX2+](#N)c", where="on an aromatic ring", within="organic cation"),
    # Heteroaromatic cations
    row("CHEBI:59964", "imidazolium ion", "imidazolium ring", patterns="[n+;x2]1[cx2][nx2][cx2][cx2]1", within="organic cation"),
    row("CHEBI:52837", "quinolinium ion", "quinolinium ring system", patterns=("[n+;x2]1[cx2][cx2][cx2]c2ccccc12", "N1C=CC(=[CH][$(c[n+]),$(C=Cc[n+])])c2ccccc12"), within="organic cation"),
    row("CHEBI:52839", "acridinium ion", "acridinium ring system", patterns="[n+]1c2ccccc2cc2ccccc12", within="organic cation"),
])  # fmt: skip
def classify(
    molecule: Molecule, noun: str, *, patterns: tuple[str, ...], where: str = ""
) -> Verdict:
    return group_verdict(molecule, noun, *patterns, where=where)
