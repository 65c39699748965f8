"""Heterocycles by an element that stands in a ring with carbon."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, row, series
from molkind.chem.rings.systems import ring_systems

NAMES = {"N": "nitrogen", "O": "oxygen", "S": "sulfur", "Se": "selenium", "I": "iodine"}


def describe(symbol: str) -> str:
    return f"{NAMES.get(symbol, symbol)} in a ring with carbon"


@series(exact=True, scope="contains", within="organic heterocyclic compound", rows=[
    row("CHEBI:38101", "organonitrogen heterocyclic compound", "N"),
    row("CHEBI:38104", "oxacycle", "O"),
    row("CHEBI:38106", "organosulfur heterocyclic compound", "S"),
    row("CHEBI:48102", "organoselenium heterocyclic compound", "Se", within="organoselenium compound"),
    row("CHEBI:52702", "organoiodine heterocyclic compound", "I", within="organoiodine compound"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    holders: dict[str, frozenset[int]] = {}
    for system in ring_systems(molecule):
        for symbol in system.heteroatoms if system.organic else ():
            holders[symbol] = system.atoms | holders.get(symbol, system.atoms)
    for symbol, atoms in holders.items():
        yield Fact(describe, (symbol,), atoms)
