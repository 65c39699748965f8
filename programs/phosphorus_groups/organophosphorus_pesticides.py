"""Suggested by a fully esterified (thio)phosphate with two small groups, as in parathion.

Such esters inhibit acetylcholinesterase, and few are made for another use.
"""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import group_verdict

SMALL = "[O,S,N;$(*[CH3]),$(*[CH2][CH3]),$(*[CH2][CH2][CH3]),$(*[CH]([CH3])[CH3]),$([NH2])]"
LEAVING = "[O,S,N;!D1;!$(O[CX4])]"
ESTER = f"[PX4](=[O,S])({SMALL})({SMALL}){LEAVING}"
THIO_ESTER = f"[PX4;$(P~S)](=[O,S])({SMALL})({SMALL}){LEAVING}"
OXO_ESTER = f"[PX4](=O)([O;$({SMALL})])([O;$({SMALL})])[O;$({LEAVING})]"


@series(exact=False, scope="is", within="organophosphorus compound", rows=[
    row("CHEBI:39093", "organophosphorus pesticide", "phosphate", patterns=ESTER),
    row("CHEBI:25711", "organophosphorus insecticide", "phosphate", patterns=ESTER),
    row("CHEBI:25715", "organothiophosphate insecticide", "thiophosphate", patterns=THIO_ESTER),
    row("CHEBI:25708", "organophosphate insecticide", "phosphate", patterns=OXO_ESTER),
])  # fmt: skip
def classify(molecule: Molecule, acid: str, *, patterns: tuple[str, ...]) -> Verdict:
    where = "with two small groups and a leaving group, as in cholinesterase inhibitors"
    return group_verdict(molecule, f"{acid} ester group", *patterns, where=where)
