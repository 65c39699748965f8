"""Acylcarnitines that are named for their acyl chain, such as O-decenoylcarnitine.

A row gives the carbons, the C=C bonds, the further groups and the shape.
"""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, row, series
from molkind.chem.lipids.carriers import Carrier, compositions


@series(exact=True, scope="is", rows=[
    row("CHEBI:86073", "O-propenoylcarnitine", 3, 1, (), "straight", within="O-acylcarnitine"),
    row("CHEBI:86490", "C4-acylcarnitine", 4, ANY, ANY, ANY, within="O-acylcarnitine"),
    row("CHEBI:85480", "O-butenoyl-L-carnitine", 4, 1, (), "straight", within=("O-butenoylcarnitine", "O-acyl-L-carnitine")),
    row("CHEBI:86077", "O-butenoylcarnitine", 4, 1, (), "straight", within="O-acylcarnitine"),
    row("CHEBI:86492", "C5-acylcarnitine", 5, ANY, ANY, ANY, within="O-acylcarnitine"),
    row("CHEBI:86082", "O-hexenoylcarnitine", 6, 1, (), "straight", within="O-acylcarnitine"),
    row("CHEBI:137640", "O-(hydroxyoctenoyl)carnitine", 8, 1, ("hydroxy",), "straight", within="O-acylcarnitine"),
    row("CHEBI:86052", "O-octenoylcarnitine", 8, 1, (), "straight", within="O-acylcarnitine"),
    row("CHEBI:86493", "C9-acylcarnitine", 9, ANY, ANY, ANY, within="O-acylcarnitine"),
    row("CHEBI:86063", "O-decenoylcarnitine", 10, 1, (), "straight", within="O-acylcarnitine"),
    row("CHEBI:86064", "O-decadienoylcarnitine", 10, 2, (), "straight", within="O-acylcarnitine"),
    row("CHEBI:137642", "O-decatrienoylcarnitine", 10, 3, (), "straight", within="O-acylcarnitine"),
    row("CHEBI:86067", "O-(hydroxytetradecenoyl)carnitine", 14, 1, ("hydroxy",), "straight", within="O-acylcarnitine"),
    row("CHEBI:85449", "O-tetradecenoyl-L-carnitine", 14, 1, (), "straight", within=("O-tetradecenoylcarnitine", "fatty acyl-L-carnitine")),
    row("CHEBI:86066", "O-tetradecenoylcarnitine", 14, 1, (), "straight", within="O-acylcarnitine"),
    row("CHEBI:86070", "O-(hydroxytetradecadienoyl)carnitine", 14, 2, ("hydroxy",), "straight", within="O-acylcarnitine"),
    row("CHEBI:86069", "O-tetradecadienoylcarnitine", 14, 2, (), "straight", within="O-acylcarnitine"),
    row("CHEBI:86030", "O-(hydroxyhexadecanoyl)carnitine", 16, 0, ("hydroxy",), "straight", within="O-acylcarnitine"),
    row("CHEBI:86033", "O-(hydroxyhexadecenoyl)carnitine", 16, 1, ("hydroxy",), "straight", within="O-acylcarnitine"),
    row("CHEBI:86032", "O-hexadecenoylcarnitine", 16, 1, (), "straight", within="O-acylcarnitine"),
    row("CHEBI:85456", "O-hydroxyhexadecenoyl-L-carnitine", 16, 1, ("hydroxy",), "straight", within=("O-(hydroxyhexadecenoyl)carnitine", "hydroxy-fatty acyl-L-carnitine")),
    row("CHEBI:86036", "O-(hydroxyhexadecadienoyl)carnitine", 16, 2, ("hydroxy",), "straight", within="O-acylcarnitine"),
    row("CHEBI:86035", "O-hexadecadienoylcarnitine", 16, 2, (), "straight", within="O-acylcarnitine"),
    row("CHEBI:86039", "O-(hydroxyoctadecenoyl)carnitine", 18, 1, ("hydroxy",), "straight", within="O-acylcarnitine"),
    row("CHEBI:85460", "O-octadecenoyl-L-carnitine", 18, 1, (), "straight", within="monounsaturated fatty acyl-L-carnitine"),
    row("CHEBI:86475", "O-octadecenoylcarnitine", 18, 1, (), "straight", within="O-acylcarnitine"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    yield from compositions(molecule, Carrier.CARNITINE)
