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
        mols = [molecule.mol for molecule in molecules]
        self.sizes = np.array([mol.GetNumAtoms() for mol in mols])
        self.starts = np.cumsum(self.sizes) - self.sizes
        self.owner = np.repeat(np.arange(len(mols)), self.sizes)
        self._read_atoms(molecules)
        self._read_bonds(molecules)
        rings = [mol.GetRingInfo().AtomRings() for mol in mols]
        self.ring_sizes = _integers(map(len, chain.from_iterable(rings)))
        first_atoms = np.repeat(self.starts, list(map(len, rings)))
        # The atoms of one ring after another, each ring in the order of its bonds.
        self.ring_atoms = _integers(chain.from_iterable(chain.from_iterable(rings)))
        self.ring_atoms += np.repeat(first_atoms, self.ring_sizes)

    def _read_atoms(self, molecules: Sequence[Molecule]) -> None:
        atoms = [atom for molecule in molecules for atom in molecule.rdkit_atoms]
        self.element = _integers(map(Chem.Atom.GetAtomicNum, atoms))
        self.hydrogens = _integers(map(Chem.Atom.GetTotalNumHs, atoms))
        # SMILES writes an atom with any of the other properties in brackets, without fail.
        bracketed = np.flatnonzero(np.array(["[" in one.smiles for one in molecules])[self.owner])
        chosen = [atoms[index] for index in bracketed.tolist()]
        rare = np.zeros((4, len(atoms)), dtype=np.int64)
        getters = ("GetFormalCharge", "GetIsotope", "GetNumRadicalElectrons", "GetChiralTag")
        for values, getter in zip(rare, getters, strict=True):
            values[bracketed] = _integers(map(getattr(Chem.Atom, getter), chosen))
        self.charge, self.isotope, self.radicals, tags = rare
        self.hand = _HANDS[tags]

    def _read_bonds(self, molecules: Sequence[Molecule]) -> None:
        counts = [molecule.mol.GetNumBonds() for molecule in molecules]
        bonds: list[Chem.Bond] = []
        in_ring, geometry = np.zeros((2, sum(counts)), dtype=np.int64)
        for molecule, count in zip(molecules, counts, strict=True):
            mol, first = molecule.mol, len(bonds)
            bonds += map(mol.GetBondWithIdx, range(count))
            in_ring[first:][list(chain.from_iterable(mol.GetRingInfo().BondRings()))] = 1
            for pair, label in _geometry(molecule).items():
                geometry[first + mol.GetBondBetweenAtoms(*pair).GetIdx()] = 1 + (label in "Zz")
        ends = np.stack(
            [
                _integers(map(Chem.Bond.GetBeginAtomIdx, bonds)),
                _integers(map(Chem.Bond.GetEndAtomIdx, bonds)),
            ],
            axis=1,
        )
        ends = (ends + np.repeat(self.starts, counts)[:, None]).ravel()
        by_atom = np.argsort(ends, kind="stable")
        self.edges = Edges(ends[by_atom], ends[by_atom ^ 1], len(self.owner))
        bond = by_atom // 2
        self.bond_type = _integers(map(Chem.Bond.GetBondType, bonds))[bond]
        self.order = _ORDERS[self.bond_type]
        self.in_ring = in_ring[bond] > 0
        self.geometry = geometry[bond]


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
