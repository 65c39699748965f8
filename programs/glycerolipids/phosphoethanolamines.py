"""Glycerophosphoethanolamines, by what C-1, C-2 and C-3 of glycerol bear."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.lipids.glycerolipids import glycerol_with
from molkind.chem.lipids.head_groups import Head, Wanted, based_on

N_SUBSTITUTED = Head(
    "phosphoethanolamine or an N-substituted form",
    "OP(=O)([OX1-,OX2H1])O[CH2][CH2][N;!D4]",
    whole=False,
)


@series(exact=True, scope="is", rows=[
    row("CHEBI:85656", "N-acyllysophosphatidylethanolamine", "acyl", "H", based_on("N-acylphosphoethanolamine"), unordered=2, charge=0, within="glycerophospholipid"),
    row("CHEBI:36314", "glycerophosphoethanolamine", "any", "any", N_SUBSTITUTED, charge="uncharged", within="glycerophospholipid"),
    row("CHEBI:17152", "phosphatidyl-N,N-dimethylethanolamine", "acyl", "acyl", "phospho-N,N-dimethylethanolamine", charge="uncharged", within="phosphatidylethanolamine"),
    row("CHEBI:15958", "phosphatidyl-N-methylethanolamine", "acyl", "acyl", "phospho-N-methylethanolamine", charge="uncharged", within="phosphatidylethanolamine"),
    row("CHEBI:16038", "phosphatidylethanolamine", "acyl", "acyl", N_SUBSTITUTED, charge="uncharged", within="glycerophosphoethanolamine"),
    row("CHEBI:64595", "1,2-diacyl-sn-glycero-3-phospho-N,N-dimethylethanolamine", "acyl", "acyl", "phospho-N,N-dimethylethanolamine", sn=True, charge="uncharged", within="phosphatidyl-N,N-dimethylethanolamine"),
    row("CHEBI:64596", "1,2-diacyl-sn-glycero-3-phospho-N-methylethanolamine", "acyl", "acyl", "phospho-N-methylethanolamine", sn=True, charge="uncharged", within="phosphatidyl-N-methylethanolamine"),
    row("CHEBI:64674", "1,2-diacyl-sn-glycero-3-phosphoethanolamine", "acyl", "acyl", "phosphoethanolamine", sn=True, charge="uncharged", within="phosphatidylethanolamine"),
    row("CHEBI:64574", "lysophosphatidylethanolamine", "acyl", "H", "phosphoethanolamine", unordered=2, charge="uncharged", within="glycerophosphoethanolamine"),
    row("CHEBI:55493", "1-O-acylglycerophosphoethanolamine", "acyl", "H", "phosphoethanolamine", charge="uncharged", within="lysophosphatidylethanolamine"),
    row("CHEBI:29017", "1-acyl-sn-glycero-3-phosphoethanolamine", "acyl", "H", "phosphoethanolamine", sn=True, charge="uncharged", within="1-O-acylglycerophosphoethanolamine"),
    row("CHEBI:28936", "2-acyl-sn-glycero-3-phosphoethanolamine", "H", "acyl", "phosphoethanolamine", sn=True, charge="uncharged", within="lysophosphatidylethanolamine"),
    row("CHEBI:68520", "alkyl,acyl-sn-glycero-3-phosphoethanolamine", "alkyl", "acyl", "phosphoethanolamine", sn=True, unordered=2, charge="uncharged", within="glycerophosphoethanolamine"),
    row("CHEBI:138320", "monoalkyl-sn-glycero-3-phosphoethanolamine", "ether", "H", "phosphoethanolamine", sn=True, unordered=2, charge="uncharged", within="glycerophosphoethanolamine"),
    row("CHEBI:52578", "alkylacylglycerophosphoethanolamine", "alkyl", "acyl", "phosphoethanolamine", unordered=2, charge="uncharged", within="glycerophosphoethanolamine"),
    row("CHEBI:17476", "1-(alk-1-enyl)-2-acyl-sn-glycero-3-phosphoethanolamine", "alkenyl", "acyl", "phosphoethanolamine", sn=True, charge="uncharged", within="glycerophosphoethanolamine"),
    row("CHEBI:15785", "1-(alk-1-enyl)-sn-glycero-3-phosphoethanolamine", "alkenyl", "H", "phosphoethanolamine", sn=True, charge="uncharged", within="glycerophosphoethanolamine"),
    row("CHEBI:138092", "1-[(Z)-alk-1-enyl]-sn-glycero-3-phospho-(N-acyl)ethanolamine", "1Z-alkenyl", "H", based_on("N-acylphosphoethanolamine"), sn=True, charge="uncharged", within="glycerophospholipid"),
    row("CHEBI:62537", "N-acylphosphatidylethanolamine(1-)", "acyl", "acyl", based_on("N-acylphosphoethanolamine"), charge=-1, within="glycerolipid"),
    row("CHEBI:85225", "N-acyl-sn-glycero-3-phosphoethanolamine(1-)", "H", "H", based_on("N-acylphosphoethanolamine"), sn=True, charge=-1, screen="[OH]CC([OH])COPOCCNC=O"),
    row("CHEBI:72823", "glycerophosphoethanolamine zwitterion", "any", "any", N_SUBSTITUTED, charge="zwitterion", screen="OCC(O)COP(=O)(O)OCC[N+]"),
    row("CHEBI:57613", "phosphatidylethanolamine zwitterion", "acyl", "acyl", "phosphoethanolamine", charge="zwitterion", within=("glycerolipid", "glycerophosphoethanolamine zwitterion")),
    row("CHEBI:64572", "1,2-diacyl-sn-glycero-3-phospho-N,N-dimethylethanolamine zwitterion", "acyl", "acyl", "phospho-N,N-dimethylethanolamine", sn=True, charge="zwitterion", within="glycerolipid"),
    row("CHEBI:64573", "1,2-diacyl-sn-glycero-3-phospho-N-methylethanolamine zwitterion", "acyl", "acyl", "phospho-N-methylethanolamine", sn=True, charge="zwitterion", within="glycerolipid"),
    row("CHEBI:64612", "1,2-diacyl-sn-glycero-3-phosphoethanolamine zwitterion", "acyl", "acyl", "phosphoethanolamine", sn=True, charge="zwitterion", within="phosphatidylethanolamine zwitterion"),
    row("CHEBI:67274", "lysophosphatidylethanolamine zwitterion", "acyl", "H", "phosphoethanolamine", unordered=2, charge="zwitterion", within="monoacylglycero-3-phosphoethanolamine zwitterion"),
    row("CHEBI:78201", "monoacylglycero-3-phosphoethanolamine zwitterion", "acyl", "H", "phosphoethanolamine", unordered=2, charge="zwitterion", within=("glycerolipid", "glycerophosphoethanolamine zwitterion")),
    row("CHEBI:78170", "1-acylglycerophosphoethanolamine zwitterion", "acyl", "H", "phosphoethanolamine", charge="zwitterion", within="monoacylglycero-3-phosphoethanolamine zwitterion"),
    row("CHEBI:64381", "1-acyl-sn-glycero-3-phosphoethanolamine zwitterion", "acyl", "H", "phosphoethanolamine", sn=True, charge="zwitterion", within=("1-acylglycerophosphoethanolamine zwitterion", "lysophosphatidylethanolamine zwitterion")),
    row("CHEBI:78200", "2-acylglycero-3-phosphoethanolamine zwitterion", "H", "acyl", "phosphoethanolamine", charge="zwitterion", within="monoacylglycero-3-phosphoethanolamine zwitterion"),
    row("CHEBI:65213", "2-acyl-sn-glycero-3-phosphoethanolamine zwitterion", "H", "acyl", "phosphoethanolamine", sn=True, charge="zwitterion", within=("2-acylglycero-3-phosphoethanolamine zwitterion", "lysophosphatidylethanolamine zwitterion")),
    row("CHEBI:78199", "alkylacylglycero-3-phosphoethanolamine zwitterion", "alkyl", "acyl", "phosphoethanolamine", unordered=2, charge="zwitterion", within=("glycerolipid", "glycerophosphoethanolamine zwitterion", "ether lipid")),
    row("CHEBI:78197", "1-alkyl-2-acyl-glycero-3-phosphoethanolamine zwitterion", "alkyl", "acyl", "phosphoethanolamine", charge="zwitterion", within="alkylacylglycero-3-phosphoethanolamine zwitterion"),
    row("CHEBI:68488", "alkyl,acyl-sn-glycero-3-phosphoethanolamine zwitterion", "alkyl", "acyl", "phosphoethanolamine", sn=True, unordered=2, charge="zwitterion", within="glycerolipid"),
    row("CHEBI:60520", "1-alkyl-2-acyl-sn-glycero-3-phosphoethanolamine zwitterion", "alkyl", "acyl", "phosphoethanolamine", sn=True, charge="zwitterion", within=("alkyl,acyl-sn-glycero-3-phosphoethanolamine zwitterion", "1-alkyl-2-acyl-glycero-3-phosphoethanolamine zwitterion")),
    row("CHEBI:78198", "1-(alk-1-enyl)-2-acyl-glycero-3-phosphoethanolamine zwitterion", "alkenyl", "acyl", "phosphoethanolamine", charge="zwitterion", within=("glycerolipid", "glycerophosphoethanolamine zwitterion")),
    row("CHEBI:60260", "1-(alk-1-enyl)-2-acyl-sn-glycero-3-phosphoethanolamine zwitterion", "alkenyl", "acyl", "phosphoethanolamine", sn=True, charge="zwitterion", within="1-(alk-1-enyl)-2-acyl-glycero-3-phosphoethanolamine zwitterion"),
    row("CHEBI:78203", "1-(alk-1-enyl)-glycero-3-phosphoethanolamine zwitterion", "alkenyl", "H", "phosphoethanolamine", charge="zwitterion", within="glycerophosphoethanolamine zwitterion"),
    row("CHEBI:75254", "1-O-(alk-1-enyl)-sn-glycero-3-phosphoethanolamine zwitterion", "alkenyl", "H", "phosphoethanolamine", sn=True, charge="zwitterion", within=("glycerophosphoethanolamine zwitterion", "glycerolipid", "olefinic compound", "phosphoric ester", "organic phosphate")),
    row("CHEBI:77290", "1-(Z)-alk-1-enyl-2-acyl-sn-glycero-3-phosphoethanolamine zwitterion", "1Z-alkenyl", "acyl", "phosphoethanolamine", sn=True, charge="zwitterion", within=("1-(alk-1-enyl)-2-acyl-sn-glycero-3-phosphoethanolamine zwitterion", "1-O-(alk-1-enyl)-2-acyl-sn-glycerolipid")),
])  # fmt: skip
def classify(
    molecule: Molecule,
    *groups: Wanted,
    sn: bool = False,
    unordered: int = 0,
    charge: int | str | None = None,
) -> Verdict:
    return glycerol_with(molecule, *groups, sn=sn, unordered=unordered, charge=charge)
