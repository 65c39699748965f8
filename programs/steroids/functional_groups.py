"""Steroids by a group that may stand anywhere in the molecule."""

from molkind.chem import Molecule, Verdict, no, row, series, yes
from molkind.chem.groups.functional import ALDEHYDE, ORGANYL
from molkind.chem.wording import with_article

# A lactone is a class of its own.
ACYCLIC_ESTER = f"[#8X2;!R]({ORGANYL})[#6,#7,#15,#16,#33,#34;$(*=[OX1,SX1])]"


@series(exact=True, scope="contains", within="steroid", rows=[
    row("CHEBI:50830", "fluorinated steroid", "fluoro group", patterns="F[#6]"),
    row("CHEBI:77175", "chlorinated steroid", "chloro group", patterns="Cl[#6]"),
    row("CHEBI:145217", "epoxy steroid", "epoxide ring", patterns="O1CC1"),
    row("CHEBI:131565", "steroid aldehyde", "aldehyde group", patterns=ALDEHYDE),
    row("CHEBI:47880", "steroid ester", "ester group outside a ring", patterns=ACYCLIC_ESTER),
    row("CHEBI:26766", "steroid lactone", "lactone ring", patterns="[#6;R](=O)@[#8;R][#6;!$(*=O)]"),
])  # fmt: skip
def classify(molecule: Molecule, noun: str, *, patterns: tuple[str, ...]) -> Verdict:
    if atoms := molecule.find(*patterns):
        return yes(f"is a steroid with {with_article(noun)}", atoms)
    return no(f"is a steroid with no {noun}", molecule.verdict("steroid").atoms)
