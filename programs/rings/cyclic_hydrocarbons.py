"""Cyclic hydrocarbons, by their number of rings and the double bonds in these."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, at_least, row, series
from molkind.chem.rings.systems import ring_atoms, ring_systems
from molkind.chem.wording import counted

SEVERAL = at_least(2)


def describe(rings: int, double_bonds: int, saturated: bool) -> str:
    state = (
        "no multiple bond"
        if saturated
        else f"{counted(double_bonds, 'C=C bond')} in a ring, aromatic ones aside"
    )
    return f"only carbon and hydrogen, with {counted(rings, 'ring')} and {state}"


@series(exact=True, scope="is", within=("hydrocarbon", "carbocyclic compound"), rows=[
    row("CHEBI:33663", "cyclic hydrocarbon", ANY, ANY, ANY),
    row("CHEBI:33664", "monocyclic hydrocarbon", 1, ANY, ANY),
    row("CHEBI:33847", "monocyclic arene", 1, ANY, False, within="arene"),
    row("CHEBI:36403", "monocyclic olefin", 1, ANY, False, within="cyclic olefin"),
    row("CHEBI:23453", "cycloalkane", 1, 0, True),
    row("CHEBI:33643", "cycloalkene", 1, at_least(1), False, within="cyclic olefin"),
    row("CHEBI:36401", "cycloalkadiene", 1, 2, False, within="cyclic olefin"),
    row("CHEBI:33666", "polycyclic hydrocarbon", SEVERAL, ANY, ANY, within="carbopolycyclic compound"),
    row("CHEBI:35713", "polycyclic alkane", SEVERAL, 0, True, within="carbopolycyclic compound"),
    row("CHEBI:35714", "polycyclic olefin", SEVERAL, ANY, False, within=("cyclic olefin", "carbopolycyclic compound")),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    rings = sum(system.count for system in ring_systems(molecule))
    values = (rings, len(molecule.matches("C=@C")), not molecule.has("*=,#,:*"))
    yield Fact(describe, values, ring_atoms(molecule))
