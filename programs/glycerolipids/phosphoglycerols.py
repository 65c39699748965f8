"""Glycerophosphoglycerols, by what C-1, C-2 and C-3 of glycerol bear."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.lipids.glycerolipids import glycerol_with
from molkind.chem.lipids.head_groups import Head, Wanted, based_on

PGP = Head("1'-phospho-sn-glycerol 3'-phosphate", "OP(=O)(O)OC[C@@H](O)COP(=O)(O)O")


@series(exact=True, scope="is", rows=[
    row("CHEBI:24360", "glycerophosphoglycerols", "any", "any", based_on("phosphoglycerol"), charge=0, screen="OCC(O)COP(=O)(O)OCC(O)CO"),
    row("CHEBI:166988", "glycerophosphoglycerophosphoglycerol", "any", "any", based_on("phosphoglycerophosphoglycerol"), charge=0, within="glycerophospholipid"),
    row("CHEBI:17517", "phosphatidylglycerol", "acyl", "acyl", based_on("phosphoglycerol"), charge=0, within=("glycerolipid", "glycerophosphoglycerols")),
    row("CHEBI:17264", "phosphatidylglycerol phosphate", "acyl", "acyl", "phosphoglycerol phosphate", charge=0, within="phosphatidylglycerol"),
    row("CHEBI:64961", "1,2-diacyl-sn-glycero-3-phospho-(1'-sn-glycerol)", "acyl", "acyl", "phospho-(1'-sn-glycerol)", sn=True, charge=0, within="phosphatidylglycerol"),
    row("CHEBI:37393", "1-(3-sn-phosphatidyl)-sn-glycerol 3-phosphate", "acyl", "acyl", PGP, sn=True, charge=0, within="phosphatidylglycerol phosphate"),
    row("CHEBI:60291", "L-alpha-phosphatidylglycerol", "acyl", "acyl", "phosphoglycerol", sn=True, charge=0, within="phosphatidylglycerol"),
    row("CHEBI:90454", "lysophosphatidylglycerol", "acyl", "H", "phosphoglycerol", unordered=2, charge=0, within=("glycerolipid", "glycerophosphoglycerols")),
    row("CHEBI:27923", "2-acyl-sn-glycero-3-phosphoglycerol", "H", "acyl", "phosphoglycerol", sn=True, charge=0, within=("glycerophosphoglycerols", "glycerolipid")),
    row("CHEBI:134009", "1-(alk-1-enyl)-2-acylglycero-3-phosphoglycerol", "alkenyl", "acyl", "phosphoglycerol", charge=0, within=("glycerophosphoglycerols", "glycerolipid")),
    row("CHEBI:132690", "1-(alk-1-enyl)-2-acyl-sn-glycero-3-phosphoglycerol", "alkenyl", "acyl", "phosphoglycerol", sn=True, charge=0, within=("ether lipid", "glycerophosphoglycerols", "glycerolipid")),
    row("CHEBI:134008", "1-(Z-alk-1-enyl)-sn-glycero-3-phospho-(1'-sn-glycerol)", "1Z-alkenyl", "H", "phospho-(1'-sn-glycerol)", sn=True, charge=0, within=("glycerophosphoglycerols", "glycerolipid")),
    row("CHEBI:60523", "phosphatidylglycerol(1-)", "acyl", "acyl", "phosphoglycerol", charge=-1, within="glycerolipid"),
    row("CHEBI:64716", "1,2-diacyl-sn-glycero-3-phospho-(1'-sn-glycerol)(1-)", "acyl", "acyl", "phospho-(1'-sn-glycerol)", sn=True, charge=-1, within="1,2-diacyl-sn-glycero-3-phosphoglycerol(1-)"),
    row("CHEBI:145394", "1,2-diacyl-sn-glycero-3-phosphoglycerol(1-)", "acyl", "acyl", "phosphoglycerol", sn=True, charge=-1, within="phosphatidylglycerol(1-)"),
    row("CHEBI:78210", "monoacylglycero-3-phosphoglycerol(1-)", "acyl", "H", "phosphoglycerol", unordered=2, charge=-1, within="glycerolipid"),
    row("CHEBI:78211", "1-acylglycero-3-phospho-1'-glycerol(1-)", "acyl", "H", "phosphoglycerol", charge=-1, within="monoacylglycero-3-phosphoglycerol(1-)"),
    row("CHEBI:77592", "monacyl-sn-glycero-3-phospho-(1'-sn-glycerol)(1-)", "acyl", "H", "phospho-(1'-sn-glycerol)", sn=True, unordered=2, charge=-1, within="monoacylglycero-3-phosphoglycerol(1-)"),
    row("CHEBI:64840", "1-acyl-sn-glycero-3-phospho-(1'-sn-glycerol)(1-)", "acyl", "H", "phospho-(1'-sn-glycerol)", sn=True, charge=-1, within=("monacyl-sn-glycero-3-phospho-(1'-sn-glycerol)(1-)", "1-acylglycero-3-phospho-1'-glycerol(1-)")),
    row("CHEBI:75111", "1-acyl-sn-glycero-3-phosphoglycerol(1-)", "acyl", "H", "phosphoglycerol", sn=True, charge=-1, within=("1-acylglycero-3-phospho-1'-glycerol(1-)", "glycerolipid")),
    row("CHEBI:78212", "2-acylglycero-3-phospho-1'-glycerol(1-)", "H", "acyl", "phosphoglycerol", charge=-1, within=("monoacylglycero-3-phosphoglycerol(1-)", "glycerolipid")),
    row("CHEBI:76528", "2-acyl-sn-glycero-3-phospho-(1'-sn-glycerol)(1-)", "H", "acyl", "phospho-(1'-sn-glycerol)", sn=True, charge=-1, within=("2-acyl-sn-glycero-3-phosphoglycerol(1-)", "monacyl-sn-glycero-3-phospho-(1'-sn-glycerol)(1-)", "glycerolipid")),
    row("CHEBI:145393", "2-acyl-sn-glycero-3-phosphoglycerol(1-)", "H", "acyl", "phosphoglycerol", sn=True, charge=-1, within=("2-acylglycero-3-phospho-1'-glycerol(1-)", "glycerolipid")),
    row("CHEBI:76529", "glycerophosphoglycerophosphoglycerol(2-)", "any", "any", based_on("phosphoglycerophosphoglycerol"), charge=-2, within="glycerolipid"),
    row("CHEBI:60110", "1-(3-sn-phosphatidyl)-sn-glycerol 3-phosphate(3-)", "acyl", "acyl", PGP, sn=True, charge=-3, within=("glycerolipid", "organophosphate oxoanion")),
    row("CHEBI:64845", "1-acyl-sn-glycero-3-phospho-(1'-sn-glycerol)", "acyl", "H", "phospho-(1'-sn-glycerol)", sn=True, charge=0, within="glycerophosphoglycerols"),
])  # fmt: skip
def classify(
    molecule: Molecule,
    *groups: Wanted,
    sn: bool = False,
    unordered: int = 0,
    charge: int | str | None = None,
) -> Verdict:
    return glycerol_with(molecule, *groups, sn=sn, unordered=unordered, charge=charge)
