"""Two rings that share one atom, by the elements in them."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, no, row, series
from molkind.chem.rings.fusion import spiro_rings

NAMES = {"C": "carbon", "N": "nitrogen", "O": "oxygen", "S": "sulfur"}
# The rings through such a metal are only a way to draw its bonds, as in ferrocene.
PI_BONDED_METAL = "[!#5;!#6;!#7;!#8;!#14;!#15;!#16;!#34]1~[#6]~[#6]~1"


def describe(symbol: str) -> str:
    return f"{NAMES.get(symbol, symbol)} in a ring at a spiro atom"


@series(exact=True, scope="contains", within="polycyclic compound", screen="[x{4-}]", rows=[
    row("CHEBI:33599", "spiro compound", ANY),
    row("CHEBI:35624", "azaspiro compound", "N", within="organonitrogen heterocyclic compound"),
    row("CHEBI:37948", "oxaspiro compound", "O"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for one, other in spiro_rings(molecule):
        if one & other <= molecule.anchors(PI_BONDED_METAL):
            continue
        symbols = {molecule.symbols[atom] for atom in one | other}
        for symbol in sorted(symbols - {"C"} or symbols):
            yield Fact(describe, (symbol,), one | other)
    yield no("has no two rings whose only common member is one atom")
