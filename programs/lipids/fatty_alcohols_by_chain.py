"""Fatty alcohols that are named for their chain, such as decanol and fatty alcohol 18:1.

A row gives the carbons, the C=C bonds, the further groups and the shape.
"""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, row, series
from molkind.chem.lipids.carriers import Carrier, compositions

OPEN = {"straight", "branched"}
POLYOL = {("hydroxy",) * count for count in range(1, 10)}


@series(exact=True, scope="is", rows=[
    row("CHEBI:52684", "butanediol", 4, 0, ("hydroxy", "hydroxy"), "straight", within=("fatty alcohol", "diol")),
    row("CHEBI:143597", "pentanol", 5, 0, ("hydroxy",), "straight", within="short-chain fatty alcohol"),
    row("CHEBI:143552", "hexanol", 6, 0, ("hydroxy",), "straight", within="medium-chain fatty alcohol"),
    row("CHEBI:195607", "heptanol", 7, 0, ("hydroxy",), "straight", within=("medium-chain fatty alcohol", "alkyl alcohol")),
    row("CHEBI:37872", "octanediol", 8, 0, ("hydroxy", "hydroxy"), "straight", within="fatty alcohol"),
    row("CHEBI:37868", "octanol", 8, 0, ("hydroxy",), "straight", within="medium-chain fatty alcohol"),
    row("CHEBI:25639", "octadienol", 8, 2, ("hydroxy",), "straight", within=("fatty alcohol", "aliphatic alcohol", "primary alcohol", "olefinic compound")),
    row("CHEBI:195604", "nonanol", 9, 0, ("hydroxy",), "straight", within="medium-chain fatty alcohol"),
    row("CHEBI:195598", "decanol", 10, 0, ("hydroxy",), "straight", within="medium-chain fatty alcohol"),
    row("CHEBI:195608", "undecanol", 11, 0, ("hydroxy",), "straight", within="medium-chain fatty alcohol"),
    row("CHEBI:195615", "dodecanediol", 12, 0, ("hydroxy", "hydroxy"), "straight", within="fatty alcohol"),
    row("CHEBI:23866", "dodecanol", 12, 0, ("hydroxy",), "straight", within="medium-chain fatty alcohol"),
    row("CHEBI:136915", "dodecenol", 12, 1, ("hydroxy",), "straight", within="unsaturated fatty alcohol"),
    row("CHEBI:78132", "fatty alcohol 13:0", 13, 0, POLYOL, OPEN, within="fatty alcohol"),
    row("CHEBI:195620", "tridecanol", 13, 0, ("hydroxy",), "straight", within="long-chain fatty alcohol"),
    row("CHEBI:78133", "fatty alcohol 14:0", 14, 0, POLYOL, OPEN, within="long-chain fatty alcohol"),
    row("CHEBI:197290", "tetradecanediol", 14, 0, ("hydroxy", "hydroxy"), "straight", within="fatty alcohol 14:0"),
    row("CHEBI:195550", "tetradecanol", 14, 0, ("hydroxy",), "straight", within="fatty alcohol 14:0"),
    row("CHEBI:78633", "fatty alcohol 14:1", 14, 1, POLYOL, OPEN, within="long-chain fatty alcohol"),
    row("CHEBI:78134", "fatty alcohol 15:0", 15, 0, POLYOL, OPEN, within="long-chain fatty alcohol"),
    row("CHEBI:195629", "pentadecanol", 15, 0, ("hydroxy",), "straight", within="fatty alcohol 15:0"),
    row("CHEBI:78634", "fatty alcohol 15:1", 15, 1, POLYOL, OPEN, within="long-chain fatty alcohol"),
    row("CHEBI:78136", "fatty alcohol 16:0", 16, 0, POLYOL, OPEN, within="long-chain fatty alcohol"),
    row("CHEBI:197387", "hexadecanol", 16, 0, ("hydroxy",), "straight", within="fatty alcohol 16:0"),
    row("CHEBI:78137", "fatty alcohol 17:0", 17, 0, POLYOL, OPEN, within="long-chain fatty alcohol"),
    row("CHEBI:197399", "heptadecanol", 17, 0, ("hydroxy",), "straight", within="fatty alcohol 17:0"),
    row("CHEBI:78138", "fatty alcohol 18:0", 18, 0, POLYOL, OPEN, within="long-chain fatty alcohol"),
    row("CHEBI:197457", "octadecanol", 18, 0, ("hydroxy",), "straight", within="fatty alcohol 18:0"),
    row("CHEBI:78147", "fatty alcohol 18:1", 18, 1, POLYOL, OPEN, within="long-chain fatty alcohol"),
    row("CHEBI:197469", "fatty alcohol 19:0", 19, 0, POLYOL, OPEN, within="long-chain fatty alcohol"),
    row("CHEBI:197468", "nonadecanol", 19, 0, ("hydroxy",), "straight", within="fatty alcohol 19:0"),
    row("CHEBI:78139", "fatty alcohol 20:0", 20, 0, POLYOL, OPEN, within="long-chain fatty alcohol"),
    row("CHEBI:197480", "icosanol", 20, 0, ("hydroxy",), "straight", within="fatty alcohol 20:0"),
    row("CHEBI:78148", "fatty alcohol 20:1", 20, 1, POLYOL, OPEN, within="long-chain fatty alcohol"),
    row("CHEBI:197491", "fatty alcohol 21:0", 21, 0, POLYOL, OPEN, within="long-chain fatty alcohol"),
    row("CHEBI:197490", "henicosanol", 21, 0, ("hydroxy",), "straight", within="fatty alcohol 21:0"),
    row("CHEBI:197511", "docosanol", 22, 0, ("hydroxy",), "straight", within="fatty alcohol 22:0"),
    row("CHEBI:78140", "fatty alcohol 22:0", 22, 0, POLYOL, OPEN, within="long-chain fatty alcohol"),
    row("CHEBI:78149", "fatty alcohol 22:1", 22, 1, POLYOL, OPEN, within="long-chain fatty alcohol"),
    row("CHEBI:197528", "fatty alcohol 23:0", 23, 0, POLYOL, OPEN, within="very long-chain fatty alcohol"),
    row("CHEBI:197527", "tricosanol", 23, 0, ("hydroxy",), "straight", within="fatty alcohol 23:0"),
    row("CHEBI:78142", "fatty alcohol 24:0", 24, 0, POLYOL, OPEN, within="very long-chain fatty alcohol"),
    row("CHEBI:205576", "tetracosanol", 24, 0, ("hydroxy",), "straight", within="fatty alcohol 24:0"),
    row("CHEBI:228172", "fatty alcohol 25:0", 25, 0, POLYOL, OPEN, within="very long-chain fatty alcohol"),
    row("CHEBI:228171", "pentacosanol", 25, 0, ("hydroxy",), "straight", within="fatty alcohol 25:0"),
    row("CHEBI:78143", "fatty alcohol 26:0", 26, 0, POLYOL, OPEN, within="very long-chain fatty alcohol"),
    row("CHEBI:228187", "hexacosanol", 26, 0, ("hydroxy",), "straight", within="fatty alcohol 26:0"),
    row("CHEBI:78145", "fatty alcohol 30:0", 30, 0, POLYOL, OPEN, within="fatty alcohol"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    yield from compositions(molecule, Carrier.ALCOHOL)
