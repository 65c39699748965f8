"""An acyclic hydrocarbon, by its double and triple bonds and the length of its longest chain."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, at_least, no, row, series
from molkind.chem.groups.functional import longest_chain
from molkind.chem.wording import counted


def describe(double: int, triple: int, length: int) -> str:
    bonds = f"{counted(double, 'double bond')} and {counted(triple, 'triple bond')}"
    return f"an open chain of {counted(length, 'carbon')} with {bonds}"


@series(exact=True, scope="is", within="hydrocarbon", rows=[
    row("CHEBI:83563", "long-chain alkane", 0, 0, at_least(13), within="alkane"),
    row("CHEBI:32878", "alkene", 1, 0, ANY, within="acyclic olefin"),
    row("CHEBI:33646", "alkadiene", 2, 0, ANY, within="acyclic olefin"),
    row("CHEBI:33647", "alkatriene", 3, 0, ANY, within="acyclic olefin"),
    row("CHEBI:37835", "alkatetraene", 4, 0, ANY, within="acyclic olefin"),
    row("CHEBI:144717", "alkapentaene", 5, 0, ANY, within="acyclic olefin"),
    row("CHEBI:22339", "alkyne", 0, 1, ANY, within="acetylenic compound"),
    row("CHEBI:33651", "alkadiyne", 0, 2, ANY, within="acetylenic compound"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    if ring := molecule.find("[R]"):
        yield no("has a ring", ring)
    else:
        carbons = molecule.find("[#6]")
        double, triple = (len(molecule.matches(bond)) for bond in ("C=C", "C#C"))
        yield Fact(describe, (double, triple, longest_chain(molecule, carbons)), carbons)
