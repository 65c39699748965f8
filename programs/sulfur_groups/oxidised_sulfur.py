"""Groups with sulfur that bears oxygen: sulfoxides, sulfones, and acids with their derivatives."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import ORGANYL, SULFURIC_ESTER, group_verdict
from molkind.chem.groups.nitrogen import AMINO


@series(exact=True, scope="contains", rows=[
    row("CHEBI:22063", "sulfoxide", "sulfoxide group", patterns=("[#16X3](=O)([#6])[#6]", "[SX2](=O)=C"), within="organosulfur compound"),
    row("CHEBI:35850", "sulfone", "sulfone group", patterns="[SX4](=O)(=O)([#6])[#6]", within="organosulfur compound"),
    row("CHEBI:38084", "sulfoximide", "sulfoximide group", patterns="[SX4](=O)(=N)([#6])[#6]", within="organosulfur compound"),
    row("CHEBI:33424", "sulfur oxoacid derivative", "group", patterns=("[#16;X3,X4](=O)-[!#6;!#1]", "[SX2][OX2]"), where="derived from an oxoacid of sulfur", within=("sulfur molecular entity", "heteroatomic molecular entity")),
    row("CHEBI:37783", "organosulfinic acid", "sulfino group", patterns="[SX3](=O)([#6])[OH]", where="on carbon", within=("organosulfur compound", "sulfur oxoacid derivative", "organic acid")),
    row("CHEBI:22326", "S-alkylsulfenic acid", "sulfenic acid group", patterns="[SX2]([CX4])[OH]", where="on a saturated carbon", within=("chalcoperoxol", "organosulfur compound", "sulfur oxoacid derivative")),
    row("CHEBI:39088", "sulfite ester", "sulfite ester group", patterns="[SX3](=O)(O)O[#6]", within=("sulfur oxoacid derivative", "ester")),
    # Sulfonic acids
    row("CHEBI:33552", "sulfonic acid derivative", "sulfonyl group", patterns="[SX4](=O)(=O)([#6])[#7,#8,#16,F,Cl,Br]", where="between carbon and a heteroatom", within="sulfur oxoacid derivative"),
    row("CHEBI:33551", "organosulfonic acid", "sulfo group", patterns="[SX4](=O)(=O)([#6])[OH]", where="on carbon", within=("sulfonic acid derivative", "organosulfur compound", "organic acid")),
    row("CHEBI:47901", "alkanesulfonic acid", "sulfo group", patterns="[SX4](=O)(=O)([CX4])[OH]", where="on a saturated carbon", within="organosulfonic acid"),
    row("CHEBI:33555", "arenesulfonic acid", "sulfo group", patterns="[SX4](=O)(=O)(c)[OH]", where="on an aromatic ring", within="organosulfonic acid"),
    row("CHEBI:73942", "benzenesulfonic acids", "sulfo group", patterns="[SX4](=O)(=O)([OH])[cx2]1[cx2][cx2][cx2][cx2][cx2]1", where="on a benzene ring that is not fused", within="arenesulfonic acid"),
    row("CHEBI:33557", "aminobenzenesulfonic acid", "sulfo group", patterns=f"S(=O)(=O)([OH])[c;$(c1[cx2]({AMINO})[cx2][cx2][cx2][cx2]1),$(c1[cx2]c({AMINO})[cx2][cx2][cx2]1),$(c1[cx2][cx2]c({AMINO})[cx2][cx2]1)]", where="on a benzene ring with an amino group", within=("amino sulfonic acid", "arenesulfonic acid")),
    row("CHEBI:83347", "organosulfonic ester", "sulfonate ester group", patterns=f"[SX4](=O)(=O)([#6])O{ORGANYL}", within=("sulfur oxoacid derivative", "ester")),
    row("CHEBI:25223", "methanesulfonate ester", "mesylate ester group", patterns=f"[SX4](=O)(=O)([CH3])O{ORGANYL}", within=("organosulfonic ester", "methanesulfonates")),
    row("CHEBI:38094", "arenesulfonate ester", "arenesulfonate ester group", patterns=f"[SX4](=O)(=O)(c)O{ORGANYL}", within=("organosulfonic ester", "sulfonic acid derivative")),
    row("CHEBI:83352", "benzenesulfonate ester", "benzenesulfonate ester group", patterns=f"[SX4](=O)(=O)(O{ORGANYL})[cx2]1[cx2][cx2][cx2][cx2][cx2]1", within="arenesulfonate ester"),
    row("CHEBI:83351", "tosylate ester", "tosylate ester group", patterns="S(=O)(=O)(O[#6;!$(*=O)])c1[cH][cH]c([CH3])[cH][cH]1", within="arenesulfonate ester"),
    row("CHEBI:38088", "sultone", "cyclic sulfonate ester group", patterns="[SX4](=O)(=O)(@[#6])@O@[#6]", within="ester"),
    row("CHEBI:35358", "sulfonamide", "sulfonamide group", patterns="[SX4](=O)(=O)([#6])[#7;!-]", within=("sulfonic acid derivative", "organosulfur compound", "primary amide")),
    # Sulfuric and sulfamic acids
    row("CHEBI:37826", "sulfuric acid derivative", "sulfuryl group", patterns="[SX4](=O)(=O)([#7,#8,F,Cl,Br,I,SX2,SX1])[#7,#8,F,Cl,Br,I,SX2,SX1]", where="between two heteroatoms", within="sulfur oxoacid derivative"),
    row("CHEBI:25704", "organic sulfate", "sulfate ester group", patterns=("[SX4](=O)(=O)([OX2])O[#6]", "[SX4](=O)(=O)([OX2])O[#7]~[#6]"), within="sulfates"),
    row("CHEBI:26819", "sulfuric ester", "sulfate ester group", patterns=SULFURIC_ESTER, within=("sulfuric acid derivative", "ester")),
    row("CHEBI:29281", "alkyl sulfate", "sulfate group", patterns="[SX4](=O)(=O)(O)O[CX4]", where="on a saturated carbon", within=("sulfuric ester", "organic sulfate")),
    row("CHEBI:37919", "aryl sulfate", "sulfate group", patterns="[SX4](=O)(=O)([OX2])Oc", where="on an aromatic ring", within=("sulfuric ester", "organic sulfate")),
    row("CHEBI:35719", "sulfamic acids", "sulfamic acid group", patterns="[SX4](=O)(=O)([NX3;!$(N[#6]=O);!$(N(S)[!#6;!#1])])[OH]", within="sulfuric acid derivative"),
    row("CHEBI:48199", "sulfamate ester", "sulfamate ester group", patterns=f"[SX4](=O)(=O)([#7])O{ORGANYL}", within="ester"),
    row("CHEBI:51871", "sulfamides", "sulfamide group", patterns="[SX4](=O)(=O)([#7X3])[#7X3]", within="sulfuric acid derivative"),
    row("CHEBI:39443", "sulfuryl halide", "sulfuryl group", patterns="S(=O)(=O)([F,Cl,Br,I])[F,Cl,Br,I]", where="between two halogen atoms", within="sulfuric acid derivative"),
])  # fmt: skip
def classify(
    molecule: Molecule, noun: str, *, patterns: tuple[str, ...], where: str = ""
) -> Verdict:
    return group_verdict(molecule, noun, *patterns, where=where)
