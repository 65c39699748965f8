"""Pyrrole rings linked into chains and macrocycles, as in bilins, porphyrins and corrins."""

from itertools import combinations
from typing import NamedTuple

from molkind.chem.molecule import Molecule, perception

__all__ = ["PyrroleArray", "pyrrole_arrays"]

_UNIT = "[#7]1~[#6]~[#6]~[#6]~[#6]~1"
_METAL = "[!#1;!#5;!#6;!#7;!#8;!#9;!#14;!#15;!#16;!#17;!#33;!#34;!#35;!#53]"


class PyrroleArray(NamedTuple):
    """Pyrrole rings, at any level of hydrogenation, linked through the carbons next to nitrogen.

    A link is a bond or one atom. `metals` are the symbols of those bonded to its nitrogens.
    """

    atoms: frozenset[int]
    units: int
    cyclic: bool
    metals: tuple[str, ...]


@perception
def pyrrole_arrays(molecule: Molecule) -> tuple[PyrroleArray, ...]:
    """The arrays of two or more rings. Indoles and pyrrolidines count only beside two pyrroles."""
    rings = molecule.matches(_UNIT)
    if len(rings) < 2:
        return ()
    # A lactam closed onto a unit, as in coenzyme F430, is a side chain.
    side_lactams = molecule.anchors("[#7;$([#7]1[#6](=O)[#6][#6;x3,x4][#6;x3,x4]1);H1]")
    units = [ring for ring in rings if ring[0] not in side_lactams]
    links = {
        (one, other): link
        for one, other in combinations(units, 2)
        if set(one).isdisjoint(other) and (link := _link(molecule, one, other))
    }
    groups: list[set[tuple[int, ...]]] = []
    for pair in links:
        joined = set(pair).union(*(group for group in groups if group.intersection(pair)))
        groups = [group for group in groups if not group <= joined] + [joined]
    unsaturated = molecule.find("*=,:;@*")
    benzo = molecule.find("c1ccccc1")
    arrays = []
    for group in groups:
        inside = [link for (one, _), link in links.items() if one in group]
        linked = frozenset().union(*inside)
        cyclic = all(unit[1] in linked and unit[4] in linked for unit in group)
        pyrroles = [unit for unit in group if benzo.isdisjoint(unit) and unsaturated & set(unit)]
        if cyclic or len(pyrroles) > 1:
            bonded = {atom for unit in group for atom in molecule.neighbours[unit[0]]}
            metals = sorted(molecule.symbols[atom] for atom in bonded & molecule.find(_METAL))
            atoms = linked.union(*group)
            arrays.append(PyrroleArray(atoms, len(group), cyclic, tuple(metals)))
    return tuple(arrays)


def _link(molecule: Molecule, one: tuple[int, ...], other: tuple[int, ...]) -> frozenset[int]:
    """The atoms of the link between two units, its two ends included; empty if there is none."""
    for start in (one[1], one[4]):
        for end in (other[1], other[4]):
            if end in molecule.neighbours[start]:
                return frozenset((start, end))
            between = set(molecule.neighbours[start]).intersection(molecule.neighbours[end])
            if between := between.difference(one, other):
                return frozenset((start, end, *between))
    return frozenset()
