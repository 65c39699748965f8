"""A metal with ligands. Structure only suggests these, as many salts are drawn with bonds."""

from collections.abc import Iterable

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.composition.elements import (
    ALKALINE_EARTH_METALS,
    LANTHANOIDS,
    METALS,
    TRANSITION_ELEMENTS,
)
from molkind.chem.composition.inorganic import coordination_verdict


@series(exact=False, scope="contains", rows=[
    row("CHEBI:33240", "coordination entity", METALS, "metal", screen="[!#1;!#6;!#7;!#8;!#9;!#15;!#16;!#17;!#35]"),
    row("CHEBI:35217", "alkaline earth coordination entity", ALKALINE_EARTH_METALS, "alkaline earth metal", within="alkaline earth molecular entity"),
    row("CHEBI:33861", "transition element coordination entity", TRANSITION_ELEMENTS, "transition element", within="transition element molecular entity"),
    row("CHEBI:35728", "lanthanoid coordination entity", LANTHANOIDS, "lanthanoid", within="lanthanoid molecular entity"),
    row("CHEBI:35837", "alkali metal coordination entity", ["Li", "Na", "K", "Rb", "Cs"], "alkali metal", within=("alkali metal molecular entity", "heteroatomic molecular entity")),
    row("CHEBI:51511", "lithium coordination entity", ["Li"], "lithium", within=("alkali metal molecular entity", "heteroatomic molecular entity")),
    row("CHEBI:33782", "beryllium coordination entity", ["Be"], "beryllium", within=("beryllium molecular entity", "heteroatomic molecular entity")),
    row("CHEBI:33976", "magnesium coordination entity", ["Mg"], "magnesium", within="magnesium molecular entity"),
    row("CHEBI:36668", "aluminium coordination entity", ["Al"], "aluminium", within=("aluminium molecular entity", "heteroatomic molecular entity")),
    row("CHEBI:35166", "vanadium coordination entity", ["V"], "vanadium", within=("vanadium molecular entity", "heteroatomic molecular entity")),
    row("CHEBI:35403", "chromium coordination entity", ["Cr"], "chromium", within="chromium molecular entity"),
    row("CHEBI:35117", "manganese coordination entity", ["Mn"], "manganese", within=("manganese molecular entity", "heteroatomic molecular entity")),
    row("CHEBI:33892", "iron coordination entity", ["Fe"], "iron", within="iron molecular entity"),
    row("CHEBI:33890", "cobalt coordination entity", ["Co"], "cobalt", within="cobalt molecular entity"),
    row("CHEBI:35438", "nickel coordination entity", ["Ni"], "nickel", within="nickel molecular entity"),
    row("CHEBI:37403", "copper coordination entity", ["Cu"], "copper", within=("copper molecular entity", "heteroatomic molecular entity")),
    row("CHEBI:36566", "zinc coordination entity", ["Zn"], "zinc", within=("zinc molecular entity", "heteroatomic molecular entity")),
    row("CHEBI:51001", "zirconium coordination entity", ["Zr"], "zirconium", within=("zirconium molecular entity", "heteroatomic molecular entity")),
    row("CHEBI:35202", "molybdenum coordination entity", ["Mo"], "molybdenum", within="molybdenum molecular entity"),
    row("CHEBI:35733", "ruthenium coordination entity", ["Ru"], "ruthenium", within=("ruthenium molecular entity", "heteroatomic molecular entity")),
    row("CHEBI:33889", "rhodium coordination entity", ["Rh"], "rhodium", within="rhodium molecular entity"),
    row("CHEBI:53435", "palladium coordination entity", ["Pd"], "palladium", within="palladium molecular entity"),
    row("CHEBI:33967", "silver coordination entity", ["Ag"], "silver", within=("silver molecular entity", "heteroatomic molecular entity")),
    row("CHEBI:36565", "cadmium coordination entity", ["Cd"], "cadmium", within=("cadmium molecular entity", "heteroatomic molecular entity")),
    row("CHEBI:35730", "gadolinium coordination entity", ["Gd"], "gadolinium", within="gadolinium molecular entity"),
    row("CHEBI:35233", "tungsten coordination entity", ["W"], "tungsten", within=("tungsten molecular entity", "heteroatomic molecular entity")),
    row("CHEBI:37241", "rhenium coordination entity", ["Re"], "rhenium", within=("heteroatomic molecular entity", "rhenium molecular entity")),
    row("CHEBI:35731", "osmium coordination entity", ["Os"], "osmium", within=("osmium molecular entity", "heteroatomic molecular entity")),
    row("CHEBI:33862", "platinum coordination entity", ["Pt"], "platinum", within=("platinum molecular entity", "heteroatomic molecular entity")),
    row("CHEBI:33971", "gold coordination entity", ["Au"], "gold", within=("gold molecular entity", "heteroatomic molecular entity")),
    row("CHEBI:37185", "lead coordination entity", ["Pb"], "lead", within=("lead molecular entity", "heteroatomic molecular entity")),
    row("CHEBI:37587", "uranium coordination entity", ["U"], "uranium", within=("uranium molecular entity", "heteroatomic molecular entity")),
])  # fmt: skip
def classify(molecule: Molecule, symbols: Iterable[str], noun: str) -> Verdict:
    return coordination_verdict(molecule, symbols, noun)
