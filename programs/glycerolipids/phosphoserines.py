"""Glycerophosphoserines, by what C-1, C-2 and C-3 of glycerol bear."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.lipids.glycerolipids import glycerol_with
from molkind.chem.lipids.head_groups import Wanted, based_on


@series(exact=True, scope="is", rows=[
    row("CHEBI:60971", "aminophospholipid", "acyl", "acyl", "phosphoserine", charge=0, exact=False, within="glycerophospholipid"),
    row("CHEBI:18303", "phosphatidyl-L-serine", "acyl", "acyl", "phospho-L-serine", charge="uncharged", within="acylglycerophosphoserine"),
    row("CHEBI:11750", "3-sn-phosphatidyl-L-serine", "acyl", "acyl", "phospho-L-serine", sn=True, charge="uncharged", within="phosphatidyl-L-serine"),
    row("CHEBI:68510", "lysophosphatidylserine", "acyl", "H", "phosphoserine", unordered=2, charge="uncharged", within="acylglycerophosphoserine"),
    row("CHEBI:52603", "1-acyl-sn-glycero-3-phosphoserine", "acyl", "H", "phospho-L-serine", sn=True, charge="uncharged", within="lysophosphatidylserine"),
    row("CHEBI:52565", "acylglycerophosphoserine", "acyl", ("acyl", "H"), based_on("phosphoserine"), unordered=2, charge="uncharged", within="glycerophospholipid"),
    row("CHEBI:37646", "2-acyl-sn-glycero-3-phosphoserine", "H", "acyl", "phospho-L-serine", sn=True, charge="uncharged", within=("lysophosphatidylserine", "glycerolipid")),
    row("CHEBI:68521", "alkyl,acyl-sn-glycero-3-phosphoserine", "ether", "acyl", "phospho-L-serine", sn=True, unordered=2, charge="uncharged", within=("glycerophosphoserine", "glycerolipid")),
    row("CHEBI:65240", "1-alkyl-2-acyl-sn-glycero-3-phosphoserine", "ether", "acyl", "phospho-L-serine", sn=True, charge="uncharged", within=("alkyl,acyl-sn-glycero-3-phosphoserine", "glycerolipid")),
    row("CHEBI:137742", "1-(alk-1-enyl)-2-acyl-sn-glycero-3-phosphoserine", "alkenyl", "acyl", "phospho-L-serine", sn=True, charge="uncharged", within="glycerophospholipid"),
    row("CHEBI:57262", "3-sn-phosphatidyl-L-serine(1-)", "acyl", "acyl", "phospho-L-serine", sn=True, charge=-1, within="glycerolipid"),
    row("CHEBI:68497", "lysophosphatidylserine(1-)", "acyl", "H", "phosphoserine", unordered=2, charge=-1, within="monoacylglycero-3-phospho-L-serine(1-)"),
    row("CHEBI:78221", "monoacylglycero-3-phospho-L-serine(1-)", "acyl", "H", "phospho-L-serine", unordered=2, charge=-1, within="glycerolipid"),
    row("CHEBI:78213", "1-acylglycero-3-phospho-L-serine(1-)", "acyl", "H", "phospho-L-serine", charge=-1, within="monoacylglycero-3-phospho-L-serine(1-)"),
    row("CHEBI:64379", "1-acyl-sn-glycero-3-phosphoserine(1-)", "acyl", "H", "phospho-L-serine", sn=True, charge=-1, within=("1-acylglycero-3-phospho-L-serine(1-)", "lysophosphatidylserine(1-)")),
    row("CHEBI:78214", "2-acylglycero-3-phospho-Lserine(1-)", "H", "acyl", "phospho-L-serine", charge=-1, within="monoacylglycero-3-phospho-L-serine(1-)"),
    row("CHEBI:65214", "2-acyl-sn-glycero-3-phosphoserine(1-)", "H", "acyl", "phospho-L-serine", sn=True, charge=-1, within=("2-acylglycero-3-phospho-Lserine(1-)", "lysophosphatidylserine(1-)", "glycerolipid")),
    row("CHEBI:78225", "alkyl,acylglycero-3-phospho-L-serine(1-)", "ether", "acyl", "phospho-L-serine", unordered=2, charge=-1, within="organophosphate oxoanion"),
    row("CHEBI:78224", "1-alkyl-2-acylglycero-3-phosphoserine(1-)", "ether", "acyl", "phospho-L-serine", charge=-1, within="alkyl,acylglycero-3-phospho-L-serine(1-)"),
    row("CHEBI:68490", "alkyl,acyl-sn-glycero-3-phospho-L-serine(1-)", "ether", "acyl", "phospho-L-serine", sn=True, unordered=2, charge=-1, within=("alkyl,acylglycero-3-phospho-L-serine(1-)", "glycerolipid")),
    row("CHEBI:65220", "1-alkyl-2-acyl-sn-glycero-3-phosphoserine(1-)", "ether", "acyl", "phospho-L-serine", sn=True, charge=-1, within=("1-alkyl-2-acylglycero-3-phosphoserine(1-)", "alkyl,acyl-sn-glycero-3-phospho-L-serine(1-)", "glycerolipid")),
    row("CHEBI:78882", "1-(alk-1-enyl)-2-acylglycero-3-phospho-L-serine(1-)", "alkenyl", "acyl", "phospho-L-serine", charge=-1, within=("1-alkyl-2-acylglycero-3-phosphoserine(1-)", "glycerolipid")),
    row("CHEBI:75152", "1-(alk-1-enyl)-2-acyl-sn-glycero-3-phosphoserine(1-)", "alkenyl", "acyl", "phospho-L-serine", sn=True, charge=-1, within=("glycerolipid", "organophosphate oxoanion")),
    row("CHEBI:78355", "1-(1Z-alkenyl)-2-acyl-sn-glycero-3-phospho-L-serine(1-)", "1Z-alkenyl", "acyl", "phospho-L-serine", sn=True, charge=-1, within=("1-(alk-1-enyl)-2-acylglycero-3-phospho-L-serine(1-)", "1-alkyl-2-acyl-sn-glycero-3-phosphoserine(1-)", "glycerolipid")),
])  # fmt: skip
def classify(
    molecule: Molecule,
    *groups: Wanted,
    sn: bool = False,
    unordered: int = 0,
    charge: int | str | None = None,
) -> Verdict:
    return glycerol_with(molecule, *groups, sn=sn, unordered=unordered, charge=charge)
