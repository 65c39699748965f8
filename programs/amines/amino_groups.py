"""Amino groups, by what the nitrogen bears."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import group_verdict
from molkind.chem.groups.nitrogen import AMINO, PRIMARY_AMINO, SECONDARY_AMINO, TERTIARY_AMINO

# A tertiary amine is no glycosylamine or hemiaminal, as the nitrogen of NADH's ring is.
TERTIARY = f"[$({TERTIARY_AMINO});!$(N[CX4][OX2])]"
# Not the nitrogen of a carbene, nor of a pyrrole ring in a macrocycle, as in a hydroporphyrin.
ENAMINE = f"[$({AMINO});!$(N[CX2v2]);!$([NH]1[#6;x3]~[#6;x2]~[#6;x2]~[#6;x3]1)]C=C"
# Next to a ring's oxo group, NH2 is that of an aminoquinone or a dehydro amino acid.
ARYL = "[c;!$(c:c=O)]"


@series(exact=True, scope="contains", rows=[
    row("CHEBI:50047", "organic amino compound", "amino group", patterns=(AMINO, "[NH2]-[C;R](=N)[O,S]"), within="organonitrogen compound"),
    row("CHEBI:50994", "primary amino compound", "primary amino group", patterns=PRIMARY_AMINO, within="organic amino compound"),
    row("CHEBI:50995", "secondary amino compound", "secondary amino group", patterns=SECONDARY_AMINO, within="organic amino compound"),
    row("CHEBI:50996", "tertiary amino compound", "tertiary amino group", patterns=TERTIARY_AMINO, within="organic amino compound"),
    row("CHEBI:32952", "amine", "amino group", patterns=(AMINO, "[NH2]-[C;R](=N)[O,S]"), scope="is", within=("organic amino compound", "molecule")),
    row("CHEBI:32863", "secondary amine", "secondary amino group", patterns=SECONDARY_AMINO, scope="is", within=("secondary amino compound", "amine")),
    row("CHEBI:32876", "tertiary amine", "tertiary amino group", patterns=TERTIARY, scope="is", within=("amine", "tertiary amino compound")),
    row("CHEBI:23665", "dialkylarylamine", "amino group", patterns=f"{AMINO}(c)([CX4])[CX4]", where="with one aryl and two alkyl groups", scope="is", within="amine"),
    row("CHEBI:47989", "enamine", "amino group", patterns=ENAMINE, where="on a carbon-carbon double bond", own=True, scope="is", within=("amine", "olefinic compound")),
    row("CHEBI:50471", "primary arylamine", "primary amino group", patterns=f"{PRIMARY_AMINO}{ARYL}", where="on an aromatic ring", own=True, scope="is", within=("amine", "aromatic amine")),
    row("CHEBI:73080", "hemiaminal", "carbon atom", patterns="[CX4]([OX2H1])[#7X3;!$([#7][#6]=[O,S])]", where="with a hydroxy group and an amino group", within=("organic hydroxy compound", "organic amino compound")),
    row("CHEBI:35412", "aminal", "carbon atom", patterns=f"[CX4;!$(C([!#6;!#1])([!#6;!#1])[!#6;!#1])]({AMINO}){AMINO}", where="with two amino groups", within="organic amino compound"),
    row("CHEBI:63534", "monoamine", "amino group", patterns=f"{AMINO}[CX4;!$(CC(=O)[!#1])]-!@[CX4]-!@c", where="two carbons from an aromatic ring", own=True, within="aralkylamino compound"),
    row("CHEBI:35338", "amphetamines", "1-phenylpropan-2-amine unit", patterns=f"{AMINO}[CX4;!R]([CH3])[C;!R;!$(C([#6])([#6])[#6])][cx2]1[cx2][c;!$(c(:a)(:a):a)][c;!$(c(:a)(:a):a)][cx2][cx2]1", scope="is", within="amine"),
    row("CHEBI:23981", "ethanolamines", "2-aminoethanol unit", patterns="[OX2H1][CX4][CX4;!$(CC(=O)O)][N;X3,X4&!H0;!$(N[#6]=O);!$([N;!H0][CX4]C(=O)[O,N,S])]", own=True, within="amino alcohol"),
    row("CHEBI:25990", "phenylethanolamines", "2-amino-1-phenylethanol unit", patterns=f"[OX2H1][CX4;!R]([cx2]1[cx2][cx2][cx2][cx2][cx2]1)[CX4]{AMINO}", within="ethanolamines"),
    row("CHEBI:35533", "propanolamine", "aminopropanol unit", patterns=(f"[OH][C;!R;H1]([CH2]{AMINO})[C;!R;H3,$([CH2][!#6])]", f"[OH][CH2][CH2][CH2]{AMINO}", f"[OH][CH2][CH]([CH3]){AMINO}"), within="amino alcohol"),
])  # fmt: skip
def classify(
    molecule: Molecule, noun: str, *, patterns: tuple[str, ...], where: str = "", own: bool = False
) -> Verdict:
    return group_verdict(molecule, noun, *patterns, where=where, own=own)
