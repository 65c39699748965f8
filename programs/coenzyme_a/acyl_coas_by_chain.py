"""Acyl-CoAs and their anions that are named for their acyl chain, such as octadecenoyl-CoA.

A row gives the carbons, the C=C bonds, the further groups and the shape.
"""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, row, series
from molkind.chem.lipids.carriers import Carrier, compositions

OPEN = {"straight", "branched"}


@series(exact=True, scope="is", rows=[
    row("CHEBI:26302", "propenoyl-CoA", 3, 1, (), "straight", within="acyl-CoA"),
    row("CHEBI:22961", "butenoyl-CoA", 4, 1, (), "straight", within=("alk-2-enoyl-CoA", "monounsaturated fatty acyl-CoA")),
    row("CHEBI:23869", "dodecenoyl-CoA", 12, 1, (), "straight", within=("medium-chain fatty acyl-CoA", "monounsaturated fatty acyl-CoA")),
    row("CHEBI:26900", "tetradecenoyl-CoA", 14, 1, (), "straight", within=("monounsaturated fatty acyl-CoA", "long-chain fatty acyl-CoA")),
    row("CHEBI:24549", "hexadecenoyl-CoA", 16, 1, (), "straight", within=("monounsaturated fatty acyl-CoA", "long-chain fatty acyl-CoA")),
    row("CHEBI:139574", "octadecenoyl-CoA", 18, 1, (), "straight", within=("monounsaturated fatty acyl-CoA", "long-chain fatty acyl-CoA")),
    row("CHEBI:139578", "octadecadienoyl-CoA", 18, 2, (), "straight", within="unsaturated fatty acyl-CoA"),
    row("CHEBI:139576", "octadecatrienoyl-CoA", 18, 3, (), "straight", within=("long-chain fatty acyl-CoA", "unsaturated fatty acyl-CoA")),
    row("CHEBI:139567", "octadecenoyl-CoA(4-)", 18, 1, (), "straight", within=("monounsaturated fatty acyl-CoA(4-)", "long-chain fatty acyl-CoA(4-)")),
    row("CHEBI:139565", "octadecadienoyl-CoA(4-)", 18, 2, (), "straight", within=("polyunsaturated fatty acyl-CoA(4-)", "long-chain fatty acyl-CoA(4-)")),
    row("CHEBI:139563", "octadecatrienoyl-CoA(4-)", 18, 3, (), "straight", within=("polyunsaturated fatty acyl-CoA(4-)", "long-chain fatty acyl-CoA(4-)")),
    row("CHEBI:90817", "docosahexaenoyl-CoA(4-)", 22, 6, (), "straight", within=("polyunsaturated fatty acyl-CoA(4-)", "long-chain fatty acyl-CoA(4-)")),
    row("CHEBI:74146", "C24:1-CoA(4-)", 24, 1, (), OPEN, within="monounsaturated fatty acyl-CoA(4-)"),
    row("CHEBI:74161", "C26:1-CoA(4-)", 26, 1, (), OPEN, within="monounsaturated fatty acyl-CoA(4-)"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    yield from compositions(molecule, Carrier.COA)
