"""Ceramides and sphingomyelins that are named for their N-acyl chain.

A row gives the carbons, the C=C bonds, the further groups and the shape.
"""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, row, series
from molkind.chem.lipids.carriers import Carrier, compositions


@series(exact=True, scope="is", rows=[
    row("CHEBI:85597", "N-hydroxytetradecenoylsphingosine-1-phosphocholine", 14, 1, ("hydroxy",), "straight", within="sphingomyelin d18:1"),
    row("CHEBI:85592", "N-hexadecenoylsphingosine-1-phosphocholine", 16, 1, (), "straight", within=("sphingomyelin 34:2", "sphingomyelin d18:1")),
    row("CHEBI:85626", "N-hydroxyhexadecenoylsphingosine-1-phosphocholine", 16, 1, ("hydroxy",), "straight", within="sphingomyelin d18:1"),
    row("CHEBI:136277", "N-octadecenoylsphinganine-1-phosphocholine", 18, 1, (), "straight", within=("sphingomyelin 36:1", "N-acylsphinganine-1-phosphocholine")),
    row("CHEBI:85199", "N-icosenoylsphingosine", 20, 1, (), "straight", within="N-acylsphingosine"),
    row("CHEBI:85595", "N-icosadienoylsphingosine-1-phosphocholine", 20, 2, (), "straight", within="sphingomyelin d18:1"),
    row("CHEBI:83850", "N-docosenoylsphingosine-1-phosphocholine", 22, 1, (), "straight", within=("sphingomyelin 40:2", "sphingomyelin d18:1")),
    row("CHEBI:85599", "N-hydroxydocosenoylsphingosine-1-phosphocholine", 22, 1, ("hydroxy",), "straight", within="sphingomyelin d18:1"),
    row("CHEBI:85600", "N-hydroxydocosadienoylsphingosine-1-phosphocholine", 22, 2, ("hydroxy",), "straight", within="sphingomyelin d18:1"),
    row("CHEBI:85601", "N-hydroxytetracosenoylsphingosine-1-phosphocholine", 24, 1, ("hydroxy",), "straight", within="sphingomyelin d18:1"),
    row("CHEBI:83172", "N-tetracosenoylsphingosine-1-phosphocholine", 24, 1, (), "straight", within="sphingomyelin d18:1"),
    row("CHEBI:83362", "N-hexacosenoylsphingosine-1-phosphocholine", 26, 1, (), "straight", within=("sphingomyelin 44:2", "sphingomyelin d18:1")),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    yield from compositions(molecule, Carrier.CERAMIDE)
