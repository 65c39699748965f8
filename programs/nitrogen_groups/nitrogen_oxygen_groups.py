"""Groups with a nitrogen-oxygen bond."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import ORGANYL, group_verdict
from molkind.chem.groups.nitrogen import N_OXIDE


@series(exact=True, scope="contains", rows=[
    row("CHEBI:35715", "nitro compound", "nitro group", patterns="[NX3+;!$(N([O-])[O-])](=O)[O-]", within="nitrogen molecular entity"),
    row("CHEBI:35716", "C-nitro compound", "nitro group", patterns="[NX3+](=O)([O-])[#6]", where="on carbon", within="nitro compound"),
    row("CHEBI:38780", "N-nitro compound", "nitro group", patterns="[NX3+](=O)([O-])[#7]", where="on nitrogen", within="nitro compound"),
    row("CHEBI:51080", "nitrate ester", "nitrate ester group", patterns="[NX3+](=O)([O-])O[#6]", within=("nitrates", "organooxygen compound")),
    row("CHEBI:46649", "nitrite esters", "nitrite ester group", patterns="[NX2](=O)O[#6]", within="nitrogen molecular entity"),
    row("CHEBI:35800", "nitroso compound", "nitroso group", patterns="[NX2+0;D2;!$(N-[OD1])]=[OX1]", within="nitrogen molecular entity"),
    row("CHEBI:35803", "nitrosamine", "nitroso group", patterns="[NX2](=O)[NX3;!$(N[#6]=[O,S,N]);!$(N(N)~[!#6;!#1])]", where="on an amine's nitrogen", within="nitroso compound"),
    row("CHEBI:145545", "nitrosothio compound", "nitroso group", patterns="[NX2](=O)S[#6]", where="on a thiol's sulfur", within=("nitroso compound", "organosulfur compound")),
    row("CHEBI:35580", "N-oxide", "N-oxide group", patterns=N_OXIDE, within=("heteroatomic molecular entity", "oxygen molecular entity")),
    row("CHEBI:134363", "tertiary amine oxide", "tertiary amine oxide group", patterns="[NX4+]([O-])([#6])([#6])[#6]", within="N-oxide"),
    row("CHEBI:38189", "pyridine N-oxides", "pyridine N-oxide ring", patterns="[O-][n+]1[cx2][cx2][cx2][cx2][cx2]1", within=("N-oxide", "pyridines")),
    row("CHEBI:24709", "hydroxylamines", "hydroxylamine group", patterns=(f"[NX3+0;!$(N*=,#[O,S,N]);!$(N~[!#6;!#1;!O]);!$(N(O)O);!$(N1O[#6X3,#7]~[#6X3,#7]~[#6X3]1)][OX2;H1,$(O{ORGANYL})]", "[nX3+0;!$(n~*=[O,S,N]);!$(n:[!#6])][OX2H1]"), within="nitrogen molecular entity"),
    row("CHEBI:39477", "aminoxyls", "aminoxyl radical group", patterns="[OX1v1+0][NX3]", within="organic radical"),
    row("CHEBI:25543", "nitramine", "nitro group", patterns="[NX3+](=O)([O-])[NX3+0]", where="on a trivalent, singly bonded nitrogen, as in nitramide", within="N-nitro compound"),
])  # fmt: skip
def classify(
    molecule: Molecule, noun: str, *, patterns: tuple[str, ...], where: str = ""
) -> Verdict:
    return group_verdict(molecule, noun, *patterns, where=where)
