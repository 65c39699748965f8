"""Rings and ring systems. Nothing here depends on a choice among equally small rings."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from molkind.chem.molecule import Molecule, perception

__all__ = [
    "Junction",
    "Macrocycle",
    "Ring",
    "RingSystem",
    "arene_rings",
    "belts",
    "junctions",
    "macrocycles",
    "ring_atoms",
    "ring_systems",
    "rings_at",
    "small_rings",
    "spiro_atoms",
    "spiro_systems",
    "system_of",
]

LARGEST_SMALL_RING = 8
# Beyond so many ring systems, as in a polymer, an index finds one faster than a scan.
_FEW_SYSTEMS = 12


class Ring(NamedTuple):
    """A ring of up to eight atoms.

    `heteroatoms` are sorted symbols, as ("N", "N", "O"); `symbols` go once round the ring.
    """

    atoms: frozenset[int]
    size: int
    heteroatoms: tuple[str, ...]
    aromatic: bool
    symbols: tuple[str, ...]


class Macrocycle(NamedTuple):
    """Nine or more atoms in a ring. `size` is the shortest way round; `atoms` has all such."""

    atoms: frozenset[int]
    size: int


class Junction(NamedTuple):
    """A bond outside any ring that joins two ring systems directly, as in biphenyl."""

    atoms: tuple[int, int]
    systems: tuple["RingSystem", "RingSystem"]


@dataclass(frozen=True)
class RingSystem:
    """A lone ring, or rings that are fused or bridged.

    `count` is the number of rings, as in "tricyclic"; `rings` holds only the small ones.
    """

    atoms: frozenset[int]
    count: int
    heteroatoms: tuple[str, ...]
    rings: tuple[Ring, ...]

    @property
    def carbocyclic(self) -> bool:
        """Whether all its atoms are carbon."""
        return not self.heteroatoms

    @property
    def organic(self) -> bool:
        """Whether any of its atoms is carbon."""
        return len(self.heteroatoms) < len(self.atoms)


@perception
def ring_atoms(molecule: Molecule) -> frozenset[int]:
    """The atoms that lie in a ring."""
    return frozenset().union(*_cycles(molecule))


@perception
def small_rings(molecule: Molecule) -> tuple[Ring, ...]:
    """Each ring of up to eight atoms that is not the sum of smaller ones."""
    if not _cycles(molecule):
        return ()
    aromatic, symbol_of = molecule.find("a"), molecule.symbols.__getitem__
    rings = []
    for path, atoms in zip(_paths(molecule), _cycles(molecule), strict=True):
        if len(path) <= LARGEST_SMALL_RING:
            symbols = tuple(map(symbol_of, path))
            heteroatoms = tuple(sorted([symbol for symbol in symbols if symbol != "C"]))
            rings.append(Ring(atoms, len(path), heteroatoms, atoms <= aromatic, symbols))
    return tuple(rings)


@perception
def arene_rings(molecule: Molecule) -> tuple[Ring, ...]:
    """The small aromatic rings but pyranones, which RDKit calls aromatic and chemists do not."""
    return tuple(
        ring
        for ring in small_rings(molecule)
        if ring.aromatic
        and not (ring.heteroatoms == ("O",) and ring.atoms & molecule.anchors("c=O"))
    )


@perception
def ring_systems(molecule: Molecule) -> tuple[RingSystem, ...]:
    """The ring systems. Rings that share only a spiro atom are in different systems."""
    return tuple(_system(molecule, atoms) for atoms in _merged(_cycles(molecule), sharing=2))


@perception
def spiro_systems(molecule: Molecule) -> tuple[RingSystem, ...]:
    """The ring systems, with those that share a spiro atom taken as one."""
    systems = ring_systems(molecule)
    if not spiro_atoms(molecule):
        return systems
    merged = _merged((system.atoms for system in systems), sharing=1)
    return tuple(_system(molecule, atoms) for atoms in merged)


@perception
def spiro_atoms(molecule: Molecule) -> frozenset[int]:
    """Atoms that are the only link between two ring systems (free spiro unions)."""
    if not molecule.has("[!x0;!x2;!x3]"):
        return frozenset()
    counts = Counter(atom for system in ring_systems(molecule) for atom in system.atoms)
    return frozenset(atom for atom, count in counts.items() if count > 1)


def system_of(molecule: Molecule, atoms: Iterable[int]) -> RingSystem | None:
    """The ring system that holds all these atoms."""
    wanted = frozenset(atoms)
    return next((one for one in systems_at(molecule, wanted) if wanted <= one.atoms), None)


def rings_at(molecule: Molecule, atoms: frozenset[int]) -> list[Ring]:
    """The small rings that hold any of these atoms."""
    systems = systems_at(molecule, atoms)
    return [one for system in systems for one in system.rings if not atoms.isdisjoint(one.atoms)]


def systems_at(molecule: Molecule, atoms: frozenset[int]) -> list[RingSystem]:
    """The ring systems that hold any of these atoms."""
    systems = ring_systems(molecule)
    if len(systems) > _FEW_SYSTEMS:
        places = _system_places(molecule)
        return [systems[one] for one in sorted({at for atom in atoms for at in places[atom]})]
    return [system for system in systems if not atoms.isdisjoint(system.atoms)]


@perception
def _system_places(molecule: Molecule) -> tuple[list[int], ...]:
    places: tuple[list[int], ...] = tuple([] for _ in molecule.atoms)
    for place, system in enumerate(ring_systems(molecule)):
        for atom in system.atoms:
            places[atom].append(place)
    return places


@perception
def junctions(molecule: Molecule) -> tuple[Junction, ...]:
    """The bonds that make ring assemblies."""
    bonds = molecule.matches("[R]!@[R]")
    if not bonds:
        return ()
    systems = {atom: system for system in spiro_systems(molecule) for atom in system.atoms}
    return tuple(Junction((one, other), (systems[one], systems[other])) for one, other in bonds)


@perception
def macrocycles(molecule: Molecule) -> tuple[Macrocycle, ...]:
    """The shortest ring through each ring bond that is in no small ring. Naphthalene has none."""
    if all(len(cycle) <= LARGEST_SMALL_RING for cycle in _cycles(molecule)):
        return ()
    in_small = {
        pair for ring in small_rings(molecule) for pair in combinations(sorted(ring.atoms), 2)
    }
    bonded: dict[int, list[int]] = {}
    for one, other in molecule.matches("*@*", unique=False):
        bonded.setdefault(one, []).append(other)
    found = {
        Macrocycle(system.atoms, len(system.atoms))
        for system in ring_systems(molecule)
        if system.count == 1 and not system.rings
    }
    # All bonds of an unbranched stretch lie on the same rings, so its ends stand for it.
    for one, others in bonded.items():
        for other in others if len(others) > 2 else ():
            if (min(one, other), max(one, other)) not in in_small:
                found.add(_shortest_ring(bonded, one, other))
    large = (ring for ring in found if ring.size > LARGEST_SMALL_RING)
    return tuple(sorted(large, key=lambda ring: (ring.size, sorted(ring.atoms))))


@perception
def belts(molecule: Molecule) -> tuple[Macrocycle, ...]:
    """Large rings made wholly of fused small ones, as in cucurbiturils: not in `macrocycles`."""
    found = []
    for system in ring_systems(molecule):
        large = [
            cycle
            for cycle in _cycles(molecule)
            if len(cycle) > LARGEST_SMALL_RING and cycle <= system.atoms
        ]
        if large and not any(ring.atoms <= system.atoms for ring in macrocycles(molecule)):
            found.append(Macrocycle(frozenset().union(*large), min(map(len, large))))
    return tuple(found)


def _shortest_ring(bonded: dict[int, list[int]], start: int, end: int) -> Macrocycle:
    """All atoms on the shortest rings through a bond."""
    layers = [{start}, set(bonded[start]) - {end}]
    while end not in layers[-1]:
        reached = {other for atom in layers[-1] for other in bonded[atom]}
        layers.append(reached - layers[-1] - layers[-2])
    atoms, step = {end}, {end}
    for layer in reversed(layers[:-1]):
        step = {other for atom in step for other in bonded[atom]} & layer
        atoms |= step
    return Macrocycle(frozenset(atoms), len(layers))


@perception
def _paths(molecule: Molecule) -> tuple[tuple[int, ...], ...]:
    """RDKit's relevant cycles: the union of all smallest sets of smallest rings."""
    return tuple(molecule.mol.GetRingInfo().AtomRings())


@perception
def _cycles(molecule: Molecule) -> tuple[frozenset[int], ...]:
    return tuple(map(frozenset, _paths(molecule)))


def _merged(parts: Iterable[frozenset[int]], *, sharing: int) -> list[frozenset[int]]:
    """Unions of the parts that have at least `sharing` atoms in common."""
    groups: list[frozenset[int]] = []
    seen: set[int] = set()
    for part in parts:
        apart = seen.isdisjoint(part)
        seen |= part
        while not apart and (touching := [one for one in groups if len(one & part) >= sharing]):
            groups = [group for group in groups if group not in touching]
            part = part.union(*touching)
        groups.append(part)
    return sorted(groups, key=sorted)


def _system(molecule: Molecule, atoms: frozenset[int]) -> RingSystem:
    rings = tuple(ring for ring in small_rings(molecule) if ring.atoms <= atoms)
    if len(rings) == 1 and rings[0].atoms == atoms:
        return RingSystem(atoms, 1, rings[0].heteroatoms, rings)
    bonds = sum(map(atoms.issuperset, molecule.matches("*@*")))
    return RingSystem(atoms, bonds - len(atoms) + 1, _heteroatoms(molecule, atoms), rings)


def _heteroatoms(molecule: Molecule, atoms: frozenset[int]) -> tuple[str, ...]:
    symbols = molecule.symbols
    return tuple(sorted([symbols[atom] for atom in atoms if symbols[atom] != "C"]))
