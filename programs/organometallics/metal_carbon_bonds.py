"""An organometallic compound of a stated metal."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.composition.elements import carbon_bond_verdict, element_name


@series(exact=True, scope="contains", rows=[
    row("CHEBI:51186", "organolithium compound", "Li", within=("lithium molecular entity", "organometallic compound", "heteroatomic molecular entity")),
    row("CHEBI:51180", "organoberyllium compound", "Be", within="organometallic compound"),
    row("CHEBI:51187", "organomagnesium compound", "Mg", within=("magnesium molecular entity", "organometallic compound")),
    row("CHEBI:51175", "organoaluminium compound", "Al", within="organometallic compound"),
    row("CHEBI:51192", "organotitanium compound", "Ti", within=("titanium molecular entity", "organometallic compound")),
    row("CHEBI:35409", "organochromium compound", "Cr", within=("chromium molecular entity", "organometallic compound", "heteroatomic molecular entity")),
    row("CHEBI:51185", "organoiron compound", "Fe", within=("iron molecular entity", "organometallic compound")),
    row("CHEBI:51181", "organocobalt compound", "Co", within=("cobalt molecular entity", "organometallic compound")),
    row("CHEBI:51188", "organonickel compound", "Ni", within=("nickel molecular entity", "organometallic compound")),
    row("CHEBI:51182", "organocopper compound", "Cu", within="organometallic compound"),
    row("CHEBI:51494", "organozinc compound", "Zn", within=("zinc molecular entity", "organometallic compound")),
    row("CHEBI:59743", "organozirconium compound", "Zr", within=("zirconium molecular entity", "organometallic compound")),
    row("CHEBI:51493", "organorhodium compound", "Rh", within=("rhodium molecular entity", "organometallic compound")),
    row("CHEBI:51189", "organopalladium compound", "Pd", within="organometallic compound"),
    row("CHEBI:51191", "organosilver compound", "Ag", within="organometallic compound"),
    row("CHEBI:51183", "organocadmium compound", "Cd", within="organometallic compound"),
    row("CHEBI:25717", "organotin compound", "Sn", within=("tin molecular entity", "organometallic compound")),
    row("CHEBI:52647", "organoiridium compound", "Ir", within="organometallic compound"),
    row("CHEBI:51190", "organoplatinum compound", "Pt", within="organometallic compound"),
    row("CHEBI:51184", "organogold compound", "Au", within="organometallic compound"),
    row("CHEBI:33586", "organolead compound", "Pb", within=("lead molecular entity", "organometallic compound")),
    row("CHEBI:37200", "organobismuth compound", "Bi", within="bismuth molecular entity"),
])  # fmt: skip
def classify(molecule: Molecule, symbol: str) -> Verdict:
    return carbon_bond_verdict(molecule, [symbol], element_name(symbol))
