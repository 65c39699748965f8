"""A metal with ligands. Structure only suggests these, as many salts are drawn with bonds."""

from collections.abc import Iterable

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.composition.elements import ALKALINE_EARTH_METALS, METALS, TRANSITION_ELEMENTS
from molkind.chem.composition.inorganic import coordination_verdict


@series(exact=False, scope="contains", rows=[
    row("CHEBI:33240", "coordination entity", METALS, "metal", screen="[!#1;!#6;!#7;!#8;!#9;!#15;!#16;!#17;!#35]"),
    row("CHEBI:35217", "alkaline earth coordination entity", ALKALINE_EARTH_METALS, "alkaline earth metal", within="alkaline earth molecular entity"),
    row("CHEBI:33861", "transition element coordination entity", TRANSITION_ELEMENTS, "transition element", within="transition element molecular entity"),
    row("CHEBI:33976", "magnesium coordination entity", ["Mg"], "magnesium", within="magnesium molecular entity"),
    row("CHEBI:35403", "chromium coordination entity", ["Cr"], "chromium", within="chromium molecular entity"),
    row("CHEBI:33892", "iron coordination entity", ["Fe"], "iron", within="iron molecular entity"),
    row("CHEBI:33890", "cobalt coordination entity", ["Co"], "cobalt", within="cobalt molecular entity"),
    row("CHEBI:35438", "nickel coordination entity", ["Ni"], "nickel", within="nickel molecular entity"),
    row("CHEBI:35202", "molybdenum coordination entity", ["Mo"], "molybdenum", within="molybdenum molecular entity"),
])  # fmt: skip
def classify(molecule: Molecule, symbols: Iterable[str], noun: str) -> Verdict:
    return coordination_verdict(molecule, symbols, noun)
