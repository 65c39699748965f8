"""Fatty aldehydes that are named for their chain, such as hexenal.

A row gives the carbons, the C=C bonds, the further groups and the shape.
"""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, row, series
from molkind.chem.lipids.carriers import Carrier, compositions


@series(exact=True, scope="is", rows=[
    row("CHEBI:24578", "hexenal", 6, 1, (), "straight", within="monounsaturated fatty aldehyde"),
    row("CHEBI:134219", "decenals", 10, 1, (), "straight", within=("medium-chain fatty aldehyde", "monounsaturated fatty aldehyde")),
    row("CHEBI:133150", "undecenal", 11, 1, (), "straight", within="monounsaturated fatty aldehyde"),
    row("CHEBI:73720", "tetradecadienal", 14, 2, (), "straight", within="polyunsaturated fatty aldehyde"),
    row("CHEBI:24547", "hexadecenal", 16, 1, (), "straight", within=("monounsaturated fatty aldehyde", "olefinic compound")),
    row("CHEBI:72693", "octadecadienal", 18, 2, (), "straight", within="polyunsaturated fatty aldehyde"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    yield from compositions(molecule, Carrier.ALDEHYDE)
