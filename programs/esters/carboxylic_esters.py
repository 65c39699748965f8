"""Esters in general, and carboxylic esters by their acid and by their alcohol."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import (
    CARBOACYL,
    CARBOXYLIC_ESTER,
    ESTER,
    O_ACYL_NITROGEN,
    ORGANYL,
    group_verdict,
)

AZLACTONE = "[#6X3](=[OX1])@[#8X2]@[#6]=[#7]"
THIO = f"[#16X2]({ORGANYL})[#6,#15;!$([#6](@[#16])[!#6;!#16])]=[O,S]"


@series(exact=True, scope="contains", rows=[
    row("CHEBI:35701", "ester", "ester linkage", patterns=(ESTER, O_ACYL_NITROGEN, "[OX2;R](C=O)C=[NX2]", AZLACTONE, THIO), within="organooxygen compound"),
    row("CHEBI:33308", "carboxylic ester", "carboxylic ester group", patterns=(CARBOXYLIC_ESTER, AZLACTONE, O_ACYL_NITROGEN), within=("ester", "carbonyl compound")),
    # By the acid
    row("CHEBI:52343", "formate ester", "formate ester group", patterns=f"[CH1](=O)O{ORGANYL}", within="carboxylic ester"),
    row("CHEBI:47622", "acetate ester", "acetate or cyanoacetate ester group", patterns=(f"C(=O)([CH3])O{ORGANYL}", "C(=O)([CH3])O[#7+0;$([#7]~[#6])]", f"C(=O)([CH2]C#N)O{ORGANYL}"), within="carboxylic ester"),
    row("CHEBI:36243", "propanoate ester", "propanoate ester group", patterns=f"C(=O)([CH2][CH3])O{ORGANYL}", within="carboxylic ester"),
    row("CHEBI:50871", "valerate ester", "valerate ester group", patterns=f"C(=O)([CH2][CH2][CH2][CH3])O{ORGANYL}", within="carboxylic ester"),
    row("CHEBI:50784", "pivalate ester", "pivalate ester group", patterns=f"C(=O)(C([CH3])([CH3])[CH3])O{ORGANYL}", within="carboxylic ester"),
    row("CHEBI:38083", "malonate ester", "malonate ester group", patterns=f"C(=O)(-!@O{ORGANYL})CC(=O)O", within="carboxylic ester"),
    row("CHEBI:36181", "succinate ester", "succinate ester group", patterns=f"C(=O)(O{ORGANYL})[CH2][CH2]C(=O)O", within="carboxylic ester"),
    row("CHEBI:138979", "hemisuccinate", "hemisuccinate group", patterns=f"C(=O)(O{ORGANYL})[CH2][CH2]C(=O)[OH]", within=("succinate ester", "carboxylic acid")),
    row("CHEBI:51737", "alpha,beta-unsaturated carboxylic ester", "ester group", patterns=f"C(=O)(O{ORGANYL})C=,#C", where="conjugated with a double or triple bond", within="carboxylic ester"),
    row("CHEBI:51702", "enoate ester", "ester group", patterns=f"C(=O)(O{ORGANYL})C=C", where="conjugated with a C=C bond", within=("alpha,beta-unsaturated carboxylic ester", "olefinic compound")),
    row("CHEBI:51743", "ynoate ester", "ester group", patterns=f"C(=O)(O{ORGANYL})C#C", where="conjugated with a triple bond", within=("acetylenic compound", "alpha,beta-unsaturated carboxylic ester")),
    row("CHEBI:50856", "2-furoate ester", "2-furoate ester group", patterns=f"C(=O)(O{ORGANYL})c1[cH][cH][cH]o1", within="carboxylic ester"),
    row("CHEBI:23016", "carbonates", "carbonate group", patterns="[#6X3](=O)([#8])[#8]", within="organooxygen compound"),
    row("CHEBI:46722", "carbonate ester", "carbonate ester group", patterns=f"[#6X3](=O)([#8])[#8X2]{ORGANYL}", within=("carbonates", "carboxylic ester")),
    row("CHEBI:23003", "carbamate ester", "carbamate ester group", patterns=(f"[#6X3](=O)([#7])[#8X2]{ORGANYL}", "[CX3](=O)([#7])-!@[OX2][#7+0;$([#7]~[#6])]"), within="carboxylic ester"),
    # By the alcohol
    row("CHEBI:25248", "methyl ester", "methyl ester group", patterns="[C;!$(C(=O)(O)O)](=O)O[CH3]", within="carboxylic ester"),
    row("CHEBI:23990", "ethyl ester", "ethyl ester group", patterns="[C;!$(C(=O)(O)O)](=O)O[CH2][CH3]", within="carboxylic ester"),
    row("CHEBI:35725", "isopropyl ester", "isopropyl ester group", patterns=f"{CARBOACYL}O[CH]([CH3])[CH3]", within="carboxylic ester"),
    row("CHEBI:140402", "tert-butyl ester", "tert-butyl ester group", patterns=f"{CARBOACYL}OC([CH3])([CH3])[CH3]", within="carboxylic ester"),
    row("CHEBI:90628", "benzyl ester", "benzyl ester group", patterns=f"{CARBOACYL}O[CH2][cx2]1[cx2][cx2][cx2][cx2][cx2]1", within="carboxylic ester"),
    row("CHEBI:136838", "2-methoxyethyl ester", "2-methoxyethyl ester group", patterns=f"{CARBOACYL}O[CH2][CH2]O[CH3]", within=("ether", "carboxylic ester")),
    row("CHEBI:136685", "pivaloyloxymethyl ester", "pivaloyloxymethyl ester group", patterns=f"{CARBOACYL}O[CH2]OC(=O)C([CH3])([CH3])[CH3]", within=("pivalate ester", "acetal")),
    row("CHEBI:53165", "N-hydroxysuccinimide ester", "N-hydroxysuccinimide ester group", patterns="C(=O)ON1C(=O)CCC1=O", within="carboxylic ester"),
    row("CHEBI:23213", "choline ester", "choline unit", patterns="[NX4+]([CH3])([CH3])([CH3])[CX4][CX4;!$(CCC(=O)O)][OX2][#6,#15,#16]=O", where="esterified by an acid", within="ester"),
])  # fmt: skip
def classify(
    molecule: Molecule, noun: str, *, patterns: tuple[str, ...], where: str = ""
) -> Verdict:
    return group_verdict(molecule, noun, *patterns, where=where)
