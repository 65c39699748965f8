"""Many molecules as one graph in arrays, and the vectorised operations that describe it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rdkit import Chem

from molkind.chem.molecule import Molecule

Integers = NDArray[np.int64]
Hashes = NDArray[np.uint64]
Mask = NDArray[np.bool_]

SINGLE, DOUBLE, TRIPLE, AROMATIC, OTHER = range(1, 6)
_ORDERS = np.full(len(Chem.BondType.values), OTHER)
_ORDERS[[int(Chem.BondType.names[name]) for name in ("SINGLE", "DOUBLE", "TRIPLE", "AROMATIC")]] = (
    range(SINGLE, OTHER)
)
_HANDS = np.zeros(len(Chem.ChiralType.values), dtype=np.int64)
_HANDS[[int(Chem.CHI_TETRAHEDRAL_CW), int(Chem.CHI_TETRAHEDRAL_CCW)]] = 1, -1
_SYMBOLS = np.array(list(map(Chem.GetPeriodicTable().GetElementSymbol, range(119))), dtype=object)
_OF_ATOMS = (Chem.Atom.GetAtomicNum, Chem.Atom.GetTotalNumHs)
_OF_BRACKETED_ATOMS = (
    *(Chem.Atom.GetFormalCharge, Chem.Atom.GetIsotope),
    *(Chem.Atom.GetNumRadicalElectrons, Chem.Atom.GetChiralTag),
)
_OF_BONDS = (Chem.Bond.GetBeginAtomIdx, Chem.Bond.GetEndAtomIdx, Chem.Bond.GetBondType)
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
_HALF = np.uint64(32)


def mix(*parts: NDArray[Any]) -> Hashes:
    """Hash arrays of integers together, element by element."""
    state = np.ones(parts[0].shape, dtype=np.uint64)
    for part in parts:
        state += part.astype(np.uint64, copy=False)
        state *= _MULTIPLIER
        state ^= state >> _HALF
    return state


def totals(groups: Integers, values: NDArray[Any], size: int) -> Integers:
    """The sum of the values in each group. Hashes wrap around, so their order never matters."""
    sums = np.zeros(size, dtype=np.int64)
    np.add.at(sums, groups, values.astype(np.int64, copy=False))
    return sums


class Edges:
    """Bonds, each in both directions, among `size` atoms."""

    def __init__(self, source: Integers, target: Integers, size: int) -> None:
        self.source, self.target, self.size = source, target, size

    def where(self, kept: Mask) -> "Edges":
        """Some of the edges."""
        return Edges(self.source[kept], self.target[kept], self.size)

    def total(self, values: NDArray[Any]) -> Integers:
        """For each atom, the sum of a value over its edges."""
        return totals(self.source, values, self.size)

    def degrees(self) -> Integers:
        """How many edges each atom has."""
        return np.bincount(self.source, minlength=self.size)

    def widen(self, labels: Hashes, bonds: Integers | None = None, times: int = 1) -> Hashes:
        """Label each atom by its own label and its neighbours', as Morgan's algorithm does."""
        for _ in range(times):
            seen = labels[self.target]
            labels = mix(labels, self.total(mix(seen) if bonds is None else mix(seen, bonds)))
        return labels

    def components(self) -> Integers:
        """For each atom, the lowest atom that it is connected to."""
        roots = np.arange(self.size)
        while ((own := roots[self.source]) != (other := roots[self.target])).any():
            np.minimum.at(roots, own, other)
            roots = roots[roots]
            roots = roots[roots]
        return roots

    def distances(self, starts: Mask, limit: int) -> Integers:
        """Each atom's distance from the nearest start, or `limit` if that is less."""
        found = np.where(starts, 0, limit)
        for distance in range(1, limit):
            reached = self.target[found[self.source] == distance - 1]
            reached = reached[found[reached] == limit]
            if not len(reached):
                break
            found[reached] = distance
        return found


class Graph:
    """Atoms and bonds of several molecules. An atom's edges are adjacent, in RDKit's order."""

    def __init__(self, molecules: Sequence[Molecule]) -> None:
        self.sizes = np.array([len(molecule.atoms) for molecule in molecules])
        self.starts = np.cumsum(self.sizes) - self.sizes
        self.owner = np.repeat(np.arange(len(molecules)), self.sizes)
        read = _Reading()
        for molecule in molecules:
            read.add(molecule)
        self.element, self.hydrogens = map(_integers, read.atoms)
        # SMILES writes an atom with any of the other properties in brackets, without fail.
        rare = np.zeros((len(read.bracketed), len(self.owner)), dtype=np.int64)
        rare[:, _integers(read.bracketed_atoms)] = list(map(_integers, read.bracketed))
        self.charge, self.isotope, self.radicals, tags = rare
        self.hand = _HANDS[tags]
        self._join_atoms(read)
        self.ring_sizes = _integers(map(len, read.rings))
        # The atoms of one ring after another, each ring in the order of its bonds.
        self.ring_atoms = _integers(chain.from_iterable(read.rings))
        self.ring_atoms += self.starts.repeat(read.ring_counts).repeat(self.ring_sizes)

    def symbols(self, place: int) -> tuple[str, ...]:
        """As `Molecule.symbols`, for one of the molecules."""
        start = self.starts[place]
        return tuple(_SYMBOLS.take(self.element[start : start + self.sizes[place]]).tolist())

    def _join_atoms(self, read: "_Reading") -> None:
        first, second, types = map(_integers, read.bonds)
        ends = np.stack([first, second], axis=1) + self.starts.repeat(read.bond_counts)[:, None]
        ends = ends.ravel()
        by_atom = np.argsort(ends, kind="stable")
        self.edges = Edges(ends[by_atom], ends[by_atom ^ 1], len(self.owner))
        bond = by_atom // 2
        in_ring, geometry = np.zeros((2, len(types)), dtype=np.int64)
        in_ring[read.ring_bonds] = 1
        geometry[list(read.geometry)] = list(read.geometry.values())
        self.bond_type = types[bond]
        self.order = _ORDERS[self.bond_type]
        self.in_ring = in_ring[bond] > 0
        self.geometry = geometry[bond]


class _Reading:
    """What RDKit says of molecules. Each is read whole, while it is in the processor's cache."""

    def __init__(self) -> None:
        self.atoms: list[list[int]] = [[] for _ in _OF_ATOMS]
        self.bracketed: list[list[int]] = [[] for _ in _OF_BRACKETED_ATOMS]
        self.bracketed_atoms: list[int] = []
        self.bonds: list[list[int]] = [[] for _ in _OF_BONDS]
        self.bond_counts: list[int] = []
        self.ring_bonds: list[int] = []
        self.geometry: dict[int, int] = {}
        self.rings: list[tuple[int, ...]] = []
        self.ring_counts: list[int] = []

    def add(self, molecule: Molecule) -> None:
        mol, first_atom, first_bond = molecule.mol, len(self.atoms[0]), len(self.bonds[0])
        atoms = list(map(mol.GetAtomWithIdx, molecule.atoms))
        _extend(self.atoms, _OF_ATOMS, atoms)
        if "[" in molecule.smiles:
            self.bracketed_atoms += range(first_atom, first_atom + len(atoms))
            _extend(self.bracketed, _OF_BRACKETED_ATOMS, atoms)
        self.bond_counts.append(mol.GetNumBonds())
        _extend(self.bonds, _OF_BONDS, list(map(mol.GetBondWithIdx, range(self.bond_counts[-1]))))
        for pair, label in _geometry(molecule).items():
            self.geometry[first_bond + mol.GetBondBetweenAtoms(*pair).GetIdx()] = 1 + (
                label in "Zz"
            )
        info = mol.GetRingInfo()
        self.rings += (rings := info.AtomRings())
        self.ring_counts.append(len(rings))
        self.ring_bonds += [first_bond + bond for ring in info.BondRings() for bond in ring]


def _extend(columns: list[list[int]], getters: Sequence[Any], parts: Sequence[object]) -> None:
    for column, getter in zip(columns, getters, strict=True):
        column += map(getter, parts)


@lru_cache(1)
def graph_of(molecules: tuple[Molecule, ...]) -> Graph:
    """The graph, which the programs and then the networks ask for."""
    return Graph(molecules)


def _geometry(molecule: Molecule) -> Mapping[frozenset[int], str]:
    try:
        return molecule.geometry
    except RuntimeError:  # The CIP search gave up on a symmetric cage.
        return {}


def _integers(values: Any) -> Integers:
    return np.fromiter(values, dtype=np.int64)
