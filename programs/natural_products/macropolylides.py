"""Macrolides, by the number of ester linkages in their macrocycle."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, no, row, series
from molkind.chem.rings.systems import macrocycles
from molkind.chem.wording import counted


def describe(esters: int) -> str:
    return f"a macrocycle that is closed by {counted(esters, 'ester linkage')}"


@series(exact=True, scope="contains", within="macrocyclic lactone", rows=[
    row("CHEBI:145559", "macrotriolide", 3),
    row("CHEBI:145561", "macrotetrolide", 4),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    esters = molecule.matches("[C;R](=O)@[O;R;!r5;!r6]")
    for cycle in macrocycles(molecule):
        # Amide bonds in the ring make a depsipeptide.
        if cycle.atoms.isdisjoint(molecule.anchors("N@C=O")):
            inside = [carbon for carbon, _, oxygen in esters if {carbon, oxygen} <= cycle.atoms]
            yield Fact(describe, (len(inside),), cycle.atoms)
    yield no("has an amide bond in its macrocycle")
