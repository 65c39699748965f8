"""Glycerides and ether lipids without a head group, by what C-1, C-2 and C-3 of glycerol bear."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.lipids.glycerolipids import glycerol_with
from molkind.chem.lipids.head_groups import Wanted


@series(exact=True, scope="is", rows=[
    row("CHEBI:76578", "diradylglycerol", "radyl", "radyl", "H", unordered=3, charge=0, within="glycerolipid"),
    row("CHEBI:76579", "triradylglycerol", "radyl", "radyl", "radyl", charge=0, within="glycerolipid"),
    row("CHEBI:18035", "diglyceride", "acyl", "acyl", ("H", "ether"), unordered=3, charge=0, within="glyceride"),
    row("CHEBI:228231", "1,2-diacyl-3-linoleoylglycerol", "acyl", "acyl", "18:2(9Z,12Z)", charge=0, within="linoleoyl containing 1,2,3-triacyl-sn-glycerol"),
    row("CHEBI:49172", "1,2-diglyceride", "acyl", "acyl", "H", charge=0, within="diglyceride"),
    row("CHEBI:17855", "triglyceride", "acyl", "acyl", "acyl", charge=0, within=("triradylglycerol", "glyceride")),
    row("CHEBI:17815", "1,2-diacyl-sn-glycerol", "acyl", "acyl", "H", sn=True, charge=0, within="1,2-diglyceride"),
    row("CHEBI:47777", "1,3-diglyceride", "acyl", "H", "acyl", charge=0, within="diglyceride"),
    row("CHEBI:35759", "1-monoglyceride", "acyl", "H", "H", charge=0, within=("monoacylglycerol", "glycerolipid")),
    row("CHEBI:64683", "1-acyl-sn-glycerol", "acyl", "H", "H", sn=True, charge=0, within="1-monoglyceride"),
    row("CHEBI:17408", "monoacylglycerol", "acyl", ("H", "ether"), ("H", "ether"), unordered=3, charge=0, screen=("[#6]C(=O)O[CH2][CH1]([OX2])[CH2][OX2]", "[#6]C(=O)O[CH1]([CH2][OX2])[CH2][OX2]", "[2H]C(O)C(O)CO")),
    row("CHEBI:228232", "1,3-diacyl-2-linoleoylglycerol", "acyl", "18:2(9Z,12Z)", "acyl", charge=0, within="linoleoyl containing 1,2,3-triacyl-sn-glycerol"),
    row("CHEBI:17389", "2-monoglyceride", "H", "acyl", "H", charge=0, within=("monoacylglycerol", "glycerolipid")),
    row("CHEBI:75524", "2,3-diacyl-sn-glycerol", "H", "acyl", "acyl", sn=True, charge=0, within="1,2-diglyceride"),
    row("CHEBI:64760", "3-acyl-sn-glycerol", "H", "H", "acyl", sn=True, charge=0, within="1-monoglyceride"),
    row("CHEBI:166986", "alkyldiacylglyceride", "alkyl", "acyl", "acyl", unordered=3, charge=0, within=("ether lipid", "triradylglycerol", "glyceride")),
    row("CHEBI:36727", "1-alkyl-2,3-diacylglycerol", "alkyl", "acyl", "acyl", charge=0, within="alkyldiacylglyceride"),
    row("CHEBI:598", "1-alkyl-2-acylglycerol", "alkyl", "acyl", "H", charge=0, within=("ether lipid", "diradylglycerol")),
    row("CHEBI:52595", "1-alkyl-2-acyl-sn-glycerol", "alkyl", "acyl", "H", sn=True, charge=0, within=("1-alkyl-2-acylglycerol", "glyceride")),
    row("CHEBI:77997", "1(3)-O-alkylglycerol", "alkyl", "H", "H", charge=0, within=("monoradylglycerol", "alkylglycerol")),
    row("CHEBI:15850", "1-O-alkyl-sn-glycerol", "alkyl", "H", "H", sn=True, charge=0, within="1(3)-O-alkylglycerol"),
    row("CHEBI:17473", "1-alkyl-2-acetyl-3-acyl-sn-glycerol", "alkyl", "2:0", "acyl", sn=True, charge=0, within="1-alkyl-2,3-diacylglycerol"),
    row("CHEBI:144774", "linoleoyl containing 1,2,3-triacyl-sn-glycerol", "18:2(9Z,12Z)", "acyl", "acyl", unordered=3, charge=0, within="triglyceride"),
    row("CHEBI:90605", "monodecanoylglycerol", "n-10:0", "H", "H", unordered=3, charge=0, within=("decanoate ester", "monoacylglycerol")),
    row("CHEBI:75937", "monooleoylglycerol", "18:1(9Z)", "H", "H", unordered=3, charge=0, within="monoacylglycerol 18:1"),
    row("CHEBI:142953", "didodecanoylglycerol", "n-12:0", "n-12:0", "H", unordered=3, charge=0, within=("diacylglycerol 24:0", "dodecanoate ester")),
    row("CHEBI:142940", "dihexadecanoylglycerol", "n-16:0", "n-16:0", "H", unordered=3, charge=0, within="diacylglycerol 32:0"),
    row("CHEBI:88066", "dioctanoylglycerol", "n-8:0", "n-8:0", "H", unordered=3, charge=0, within=("octanoate ester", "diglyceride")),
    row("CHEBI:75945", "dioleoylglycerol", "18:1(9Z)", "18:1(9Z)", "H", unordered=3, charge=0, within="diglyceride"),
])  # fmt: skip
def classify(
    molecule: Molecule,
    *groups: Wanted,
    sn: bool = False,
    unordered: int = 0,
    charge: int | str | None = None,
) -> Verdict:
    return glycerol_with(molecule, *groups, sn=sn, unordered=unordered, charge=charge)
