"""Groups with sulfur that bears no oxygen."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import CARBOACYL, ORGANYL, SULFIDE, THIOL, group_verdict

LONE = "[#16X2+0;!$([#16](~[#16])~[#16]);!$(S=*)]"
ALIPHATIC = "[C;!$(C=,#[O,S,N])]"


@series(exact=True, scope="contains", rows=[
    row("CHEBI:29256", "thiol", "thiol group", patterns=THIOL, within="organosulfur compound"),
    row("CHEBI:47908", "alkanethiol", "thiol group", patterns="[SX2H1][CX4]", where="on a saturated carbon", within="thiol"),
    row("CHEBI:82711", "aryl thiol", "thiol group", patterns="[SX2H1]c", where="on an aromatic ring", within="thiol"),
    row("CHEBI:26822", "sulfide", "sulfide linkage", patterns=(SULFIDE, "[S;-1,-2;!$(S~[#6,#7,#8,#15,#16X4])]", "[S+0;H0;!D0;!$(S~[#6,#7,#8,#9,#15,#16,#17,#35])]"), where="or sulfide ion", within="sulfur molecular entity"),
    row("CHEBI:16385", "organic sulfide", "sulfide linkage", patterns=SULFIDE, within=("sulfide", "organosulfur compound")),
    row("CHEBI:22327", "aliphatic sulfide", "sulfide linkage", patterns=f"[SX2;!$(S(@[CX3])@[CX3])]({ALIPHATIC}){ALIPHATIC}", where="between two aliphatic groups", within="organic sulfide"),
    row("CHEBI:35683", "aryl sulfide", "sulfide linkage", patterns="[SX2](c)[#6;!$([#6]=[O,S]);!$(C#N)]", where="on an aromatic ring", within="organic sulfide"),
    row("CHEBI:86315", "methyl sulfide", "methylsulfanyl group", patterns="[SX2]([CH3])[#6;!$([#6]=[O,S]);!$(C#N)]", within="organic sulfide"),
    row("CHEBI:48343", "disulfide", "disulfide bond", patterns=f"{LONE}~{LONE}", within="sulfur molecular entity"),
    row("CHEBI:35489", "organic disulfide", "disulfide bond", patterns="[#16X2+0]([#6])[#16X2+0][#6]", where="between two carbons", within=("disulfide", "organosulfur compound")),
    row("CHEBI:26830", "sulfonium compound", "sulfonium group", patterns="[SX3+;!$(S[O-])]", within="sulfur molecular entity"),
    row("CHEBI:59792", "thioacetal", "thioacetal group", patterns="[CX4;!$(C([!#6;!#1])([!#6;!#1])[!#6;!#1])]([SX2][#6])[O,S;X2][#6]", within="organosulfur compound"),
    row("CHEBI:59793", "monothioacetal", "monothioacetal group", patterns="[CX4;!$(C([!#6;!#1])([!#6;!#1])[!#6;!#1])]([SX2][#6])[OX2][#6]", within="thioacetal"),
    row("CHEBI:59794", "dithioacetal", "dithioacetal group", patterns="[CX4;!$(C([!#6;!#1])([!#6;!#1])[!#6;!#1])]([SX2][#6])[SX2][#6]", within="thioacetal"),
    # Thio analogues of carbonyl compounds
    row("CHEBI:50492", "thiocarbonyl compound", "thiocarbonyl group", patterns="[SX1]=[#6X3]", within="organosulfur compound"),
    row("CHEBI:59786", "thioaldehyde", "thioaldehyde group", patterns="[CX3;H2,$([CH1][#6])]=[SX1]", within="thiocarbonyl compound"),
    row("CHEBI:36579", "thioketone", "thioketone group", patterns="[CX3](=[SX1])([#6])[#6]", within="thiocarbonyl compound"),
    row("CHEBI:35737", "monothiocarboxylic acid", "thiocarboxy group", patterns=("[CX3;$(C[#6]),H1](=O)[SH]", "[CX3;$(C[#6]),H1](=S)[OH]"), within=("organosulfur compound", "organic acid")),
    row("CHEBI:78787", "dithiocarbamic acids", "dithiocarbamic acid group", patterns="C(=S)([SH])[NX3]", within=("thiocarbonyl compound", "organonitrogen compound", "organic acid")),
    row("CHEBI:26959", "thiocarboxylic ester", "thio ester group", patterns=(f"[CX3](=[OX1,SX1])[SX2]{ORGANYL}", f"[CX3](=[SX1])[OX2]{ORGANYL}", f"c(=O)(c)s{ORGANYL}"), within="organosulfur compound"),
    row("CHEBI:51277", "thioester", "thioester group", patterns=f"{CARBOACYL}[#16X2]{ORGANYL}", within=("thiocarboxylic ester", "carbonyl compound")),
    row("CHEBI:52477", "thioacetate ester", "thioacetate ester group", patterns="C(=O)([CH3])S[#6;!$(*=O)]", within="thioester"),
    row("CHEBI:38128", "monothiocarbamic ester", "thiocarbamate ester group", patterns=(f"C(=O)([NX3])-!@S{ORGANYL}", f"C(=S)([NX3])-!@O{ORGANYL}"), within=("thiocarboxylic ester", "organonitrogen compound")),
    row("CHEBI:38129", "dithiocarbamic ester", "dithiocarbamate ester group", patterns=f"C(=S)([NX3])S{ORGANYL}", within=("thiocarboxylic ester", "organonitrogen compound")),
])  # fmt: skip
def classify(
    molecule: Molecule, noun: str, *, patterns: tuple[str, ...], where: str = ""
) -> Verdict:
    return group_verdict(molecule, noun, *patterns, where=where)
