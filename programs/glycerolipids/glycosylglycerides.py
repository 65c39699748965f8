"""Glycosylglycerides, by what C-1, C-2 and C-3 of glycerol bear."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.lipids.glycerolipids import glycerol_with
from molkind.chem.lipids.head_groups import Head, Wanted, based_on

GLUCOSYL_GALACTOSYL = Head(
    "beta-D-glucosyl-(1->6)-beta-D-galactosyl",
    "O[C@@H]1O[C@H](CO[C@@H]2O[C@H](CO)[C@@H](O)[C@H](O)[C@H]2O)[C@H](O)[C@H](O)[C@H]1O",
)
DIGALACTOSYL = Head(
    "alpha-D-galactosyl-(1->6)-beta-D-galactosyl",
    "O[C@@H]1O[C@H](CO[C@H]2O[C@H](CO)[C@H](O)[C@H](O)[C@H]2O)[C@H](O)[C@H](O)[C@H]1O",
)
GLUCURONOSYL = Head("alpha-D-glucuronosyl", "O[C@H]1O[C@H](C(=O)O)[C@@H](O)[C@H](O)[C@H]1O")


@series(exact=True, scope="is", rows=[
    row("CHEBI:24145", "galactoglycerolipid", "radyl", "any", based_on("D-galactosyl"), unordered=3, charge=0, within="glycoglycerolipid"),
    row("CHEBI:24262", "glucoglycerolipid", "radyl", "any", based_on("D-glucosyl"), unordered=3, charge=0, within=("glycoglycerolipid", "glycerolipid")),
    row("CHEBI:166904", "glycosyldiradylglycerol", "radyl", "radyl", based_on("glycosyl"), unordered=3, charge=0, within="glycerolipid"),
    row("CHEBI:90551", "monohexosyldiradylglycerol", "radyl", "radyl", "hexosyl", unordered=3, charge=0, within="glycosyldiradylglycerol"),
    row("CHEBI:90550", "monohexosyldiglyceride", "acyl", "acyl", "hexosyl", unordered=3, charge=0, within="monohexosyldiradylglycerol"),
    row("CHEBI:67149", "alpha-D-Glc-(1->3')-1,2-diacylglycerol", "acyl", "acyl", "alpha-D-glucosyl", charge=0, within="glycoglycerolipid"),
    row("CHEBI:73470", "alpha-D-glucuronosyl diglyceride", "acyl", "acyl", GLUCURONOSYL, charge=0, within=("glucoglycerolipid", "glycosylglycerol derivative", "glycerolipid")),
    row("CHEBI:61799", "beta-D-galactopyranosyl diglyceride", "acyl", "acyl", "beta-D-galactosyl", charge=0, within="galactoglycerolipid"),
    row("CHEBI:17615", "1,2-diacyl-3-beta-D-galactosyl-sn-glycerol", "acyl", "acyl", "beta-D-galactosyl", sn=True, charge=0, within=("1-monohexosyl-2,3-diacylglycerol", "beta-D-galactopyranosyl diglyceride")),
    row("CHEBI:28396", "3-[alpha-D-galactosyl-(1->6)-beta-D-galactosyl]-1,2-diacyl-sn-glycerol", "acyl", "acyl", DIGALACTOSYL, sn=True, charge=0, within="glycosyldiradylglycerol"),
    row("CHEBI:137667", "3-[beta-D-glucopyranosyl-(1->6)-beta-D-galactopyranosyl]-1,2-diacyl-sn-glycerol", "acyl", "acyl", GLUCOSYL_GALACTOSYL, sn=True, charge=0, within="glycoglycerolipid"),
    row("CHEBI:141434", "monoacyl-3-O-(beta-D-galactosyl)-sn-glycerol", "acyl", "H", "beta-D-galactosyl", sn=True, unordered=2, charge=0, within=("galactoglycerolipid", "glycerolipid")),
    row("CHEBI:63771", "1-acyl-3-alpha-D-galactosyl-sn-glycerol", "acyl", "H", "alpha-D-galactosyl", sn=True, charge=0, within=("galactoglycerolipid", "glycerolipid")),
    row("CHEBI:18063", "2-O-acyl-3-O-beta-D-galactosyl-sn-glycerol", "H", "acyl", "beta-D-galactosyl", sn=True, charge=0, within=("monoacyl-3-O-(beta-D-galactosyl)-sn-glycerol", "glycerolipid")),
    row("CHEBI:90549", "1-monohexosyl-2,3-diacylglycerol", "hexosyl", "acyl", "acyl", charge=0, within="monohexosyldiglyceride"),
    row("CHEBI:63763", "2,3-diacyl-1-alpha-D-galactosyl-sn-glycerol", "alpha-D-galactosyl", "acyl", "acyl", sn=True, charge=0, within="galactoglycerolipid"),
])  # fmt: skip
def classify(
    molecule: Molecule,
    *groups: Wanted,
    sn: bool = False,
    unordered: int = 0,
    charge: int | str | None = None,
) -> Verdict:
    return glycerol_with(molecule, *groups, sn=sn, unordered=unordered, charge=charge)
