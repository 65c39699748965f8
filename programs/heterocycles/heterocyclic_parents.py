"""Bare mancude heterocycles, by their number of rings."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, row, series
from molkind.chem.rings.systems import ring_systems
from molkind.chem.wording import counted


def describe(rings: int) -> str:
    return f"a bare mancude heterocyclic system of {counted(rings, 'ring')}"


@series(exact=True, scope="is", within="mancude organic heterocyclic parent", rows=[
    row("CHEBI:35555", "mancude organic heteromonocyclic parent", 1),
    row("CHEBI:35570", "mancude organic heterobicyclic parent", 2),
    row("CHEBI:36416", "mancude organic heterotricyclic parent", 3),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for system in ring_systems(molecule):
        yield Fact(describe, (system.count,), system.atoms)
