"""Suggested by one end of a carotenoid, or its middle, cut short."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, no, row, series
from molkind.chem.terpenoids.frames import carbon_frames, frames_of

# The ionone ring with a side chain of six carbons, as in abscisic acid.
CYCLOFARNESANE = "CCC(C)CCC1C(C)CCCC1(C)C"
CENTRAL_CHAIN = "C=CC(C)=CC=CC=C(C)C=C"


def describe(carbons: int) -> str:
    return f"a C{carbons} part of a carotenoid's skeleton"


@series(exact=False, scope="contains", within="isoprenoid", rows=[
    row("CHEBI:36758", "apo carotenoid sesquiterpenoid", 15),
    row("CHEBI:36783", "apo carotenoid triterpenoid", 30),
    row("CHEBI:53185", "apo carotenoid C35 terpenoid", 35),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    ends = frames_of(molecule, CYCLOFARNESANE)
    middles = [
        frame
        for frame in carbon_frames(molecule)
        if frame.carbons < 38 and frame.count(CENTRAL_CHAIN)
    ]
    for frame in (*ends, *middles):
        yield Fact(describe, (frame.carbons,), frame.atoms)
    yield no("has neither an ionone ring on a short chain nor a shortened carotenoid polyene")
