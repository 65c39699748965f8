"""Glycerophosphocholines, by what C-1, C-2 and C-3 of glycerol bear."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.lipids.glycerolipids import glycerol_with
from molkind.chem.lipids.head_groups import Wanted


@series(exact=True, scope="is", rows=[
    row("CHEBI:16110", "1,2-diacyl-sn-glycero-3-phosphocholine(1+)", "acyl", "acyl", "phosphocholine", sn=True, charge=1, within=("glycerolipid", "quaternary ammonium ion")),
    row("CHEBI:36313", "glycerophosphocholine", "any", "any", "phosphocholine", charge="zwitterion", within="glycerophospholipid"),
    row("CHEBI:64482", "phosphatidylcholine", "acyl", "acyl", "phosphocholine", charge="zwitterion", within="glycerophosphocholine"),
    row("CHEBI:57643", "1,2-diacyl-sn-glycero-3-phosphocholine", "acyl", "acyl", "phosphocholine", sn=True, charge="zwitterion", within="phosphatidylcholine"),
    row("CHEBI:60479", "lysophosphatidylcholine", "acyl", "H", "phosphocholine", unordered=2, charge="zwitterion", within="glycerophosphocholine"),
    row("CHEBI:78191", "2-lysophosphatidylcholine", "acyl", "H", "phosphocholine", charge="zwitterion", within="lysophosphatidylcholine"),
    row("CHEBI:84465", "acyl-sn-glycero-3-phosphocholine", "acyl", "H", "phosphocholine", sn=True, unordered=2, charge="zwitterion", within="lysophosphatidylcholine"),
    row("CHEBI:58168", "1-O-acyl-sn-glycero-3-phosphocholine", "acyl", "H", "phosphocholine", sn=True, charge="zwitterion", within=("2-lysophosphatidylcholine", "acyl-sn-glycero-3-phosphocholine")),
    row("CHEBI:65215", "1-acyl-2-alkyl-sn-glycero-3-phosphocholine", "acyl", "ether", "phosphocholine", sn=True, charge="zwitterion", within="alkyl,acyl-sn-glycero-3-phosphocholine"),
    row("CHEBI:136108", "1-acyl-2-(alk-1-enyl)-sn-glycero-3-phosphocholine", "acyl", "alkenyl", "phosphocholine", sn=True, charge="zwitterion", within="1-acyl-2-alkyl-sn-glycero-3-phosphocholine"),
    row("CHEBI:78192", "1-lysophosphatidylcholine", "H", "acyl", "phosphocholine", charge="zwitterion", within="lysophosphatidylcholine"),
    row("CHEBI:57875", "2-acyl-sn-glycero-3-phosphocholine", "H", "acyl", "phosphocholine", sn=True, charge="zwitterion", within=("1-lysophosphatidylcholine", "acyl-sn-glycero-3-phosphocholine")),
    row("CHEBI:78189", "alkylacylglycero-3-phosphocholine", "ether", "acyl", "phosphocholine", unordered=2, charge="zwitterion", within=("ether lipid", "glycerophosphocholine")),
    row("CHEBI:78186", "1-alkyl-2-acyl-glycero-3-phosphocholine", "alkyl", "acyl", "phosphocholine", charge="zwitterion", within="alkylacylglycero-3-phosphocholine"),
    row("CHEBI:68489", "alkyl,acyl-sn-glycero-3-phosphocholine", "ether", "acyl", "phosphocholine", sn=True, unordered=2, charge="zwitterion", within="alkylacylglycero-3-phosphocholine"),
    row("CHEBI:78196", "monoalkylglycerophosphocholine", "ether", "H", "phosphocholine", unordered=2, charge="zwitterion", within=("ether lipid", "glycerophosphocholine")),
    row("CHEBI:78193", "1-alkylglycero-3-phosphocholine", "alkyl", "H", "phosphocholine", charge="zwitterion", within="monoalkylglycerophosphocholine"),
    row("CHEBI:64590", "monoalkyl-sn-glycero-3-phosphocholine", "ether", "H", "phosphocholine", sn=True, unordered=2, charge="zwitterion", within="monoalkylglycerophosphocholine"),
    row("CHEBI:36702", "2-acyl-1-alkyl-sn-glycero-3-phosphocholine", "alkyl", "acyl", "phosphocholine", sn=True, charge="zwitterion", within=("1-alkyl-2-acyl-glycero-3-phosphocholine", "alkyl,acyl-sn-glycero-3-phosphocholine")),
    row("CHEBI:30909", "1-alkyl-sn-glycero-3-phosphocholine", "alkyl", "H", "phosphocholine", sn=True, charge="zwitterion", within=("1-alkylglycero-3-phosphocholine", "monoalkyl-sn-glycero-3-phosphocholine")),
    row("CHEBI:78188", "1-(alk-1-enyl)-2-acyl-glycero-3-phosphocholine", "alkenyl", "acyl", "phosphocholine", charge="zwitterion", within="glycerophosphocholine"),
    row("CHEBI:17810", "1-O-(alk-1-enyl)-2-O-acyl-sn-glycero-3-phosphocholine", "alkenyl", "acyl", "phosphocholine", sn=True, charge="zwitterion", within=("1-O-(alk-1-enyl)-2-acyl-sn-glycerolipid", "1-(alk-1-enyl)-2-acyl-glycero-3-phosphocholine", "alkyl,acyl-sn-glycero-3-phosphocholine")),
    row("CHEBI:17832", "1-O-(alk-1-enyl)-sn-glycero-3-phosphocholine", "alkenyl", "H", "phosphocholine", sn=True, charge="zwitterion", within="monoalkyl-sn-glycero-3-phosphocholine"),
    row("CHEBI:77286", "1-(Z)-alk-1-enyl-2-acyl-sn-glycero-3-phosphocholine", "1Z-alkenyl", "acyl", "phosphocholine", sn=True, charge="zwitterion", within="1-O-(alk-1-enyl)-2-O-acyl-sn-glycero-3-phosphocholine"),
])  # fmt: skip
def classify(
    molecule: Molecule,
    *groups: Wanted,
    sn: bool = False,
    unordered: int = 0,
    charge: int | str | None = None,
) -> Verdict:
    return glycerol_with(molecule, *groups, sn=sn, unordered=unordered, charge=charge)
