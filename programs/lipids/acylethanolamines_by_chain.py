"""N-acylethanolamines in lipid shorthand, such as N-acylethanolamine 20:4.

A row gives the carbons, the C=C bonds, the further groups and the shape.
"""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, row, series
from molkind.chem.lipids.carriers import Carrier, compositions

OPEN = {"straight", "branched"}


@series(exact=True, scope="is", rows=[
    row("CHEBI:134155", "N-acylethanolamine 16:0", 16, 0, (), OPEN, within="N-acylethanolamine"),
    row("CHEBI:134156", "N-acylethanolamine 16:1", 16, 1, (), OPEN, within=("N-(monounsaturated fatty acyl)ethanolamine", "N-(long-chain-acyl)ethanolamine")),
    row("CHEBI:134157", "N-acylethanolamine 18:0", 18, 0, (), OPEN, within=("N-(saturated fatty acyl)ethanolamine", "N-(long-chain-acyl)ethanolamine")),
    row("CHEBI:134158", "N-acylethanolamine 18:1", 18, 1, (), OPEN, within="N-(monounsaturated fatty acyl)ethanolamine"),
    row("CHEBI:134159", "N-acylethanolamine 18:2", 18, 2, (), OPEN, within=("N-(polyunsaturated fatty acyl)ethanolamine", "N-(long-chain-acyl)ethanolamine")),
    row("CHEBI:134160", "N-acylethanolamine 20:3", 20, 3, (), OPEN, within=("N-(polyunsaturated fatty acyl)ethanolamine", "N-(long-chain-acyl)ethanolamine")),
    row("CHEBI:134161", "N-acylethanolamine 20:4", 20, 4, (), OPEN, within=("N-(polyunsaturated fatty acyl)ethanolamine", "N-(long-chain-acyl)ethanolamine")),
    row("CHEBI:134163", "N-acylethanolamine 22:4", 22, 4, (), OPEN, within=("N-(polyunsaturated fatty acyl)ethanolamine", "N-(long-chain-acyl)ethanolamine")),
    row("CHEBI:134165", "N-acylethanolamine 22:6", 22, 6, (), OPEN, within=("N-(polyunsaturated fatty acyl)ethanolamine", "N-(long-chain-acyl)ethanolamine")),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    yield from compositions(molecule, Carrier.ETHANOLAMIDE)
