"""What the networks see: hashed descriptions ("tokens") of each atom and of the whole molecule.

Beside Morgan-like environments they describe what ChEBI's classes are named for: ring systems,
carbon skeletons, and positions and faces on them. No token depends on the order of the atoms.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from molkind.chem.graphs import AROMATIC, DOUBLE, TRIPLE, Graph, Integers, graph_of, mix, totals
from molkind.chem.molecule import Molecule

# Raise this when a token changes: trained networks and cached features depend on it.
FEATURES_VERSION = 1
TOKENS = 26
SLOTS = 4
# The columns that hold an atom's environments of radius 1 and 2.
ENVIRONMENTS = slice(2, 4)
_LONGEST_LOCANT = 24
_HALOGENS = np.isin(np.arange(128), (9, 17, 35, 53))


@dataclass(frozen=True)
class Features:
    """A row for each atom, then one for the whole molecule; or such rows of many molecules."""

    tokens: NDArray[np.uint32]  # rows by TOKENS
    neighbours: NDArray[np.int16]  # rows by SLOTS, within the molecule; 0 in an empty slot
    bonded: NDArray[np.bool_]  # rows by SLOTS; false in an empty slot

    def __getitem__(self, rows: slice | Integers) -> "Features":
        return Features(self.tokens[rows], self.neighbours[rows], self.bonded[rows])


def features_of(molecules: Sequence[Molecule]) -> list[Features]:
    """Each molecule's features. They are kept on the molecule, so that networks share them."""
    key: Any = features_of
    if missing := [molecule for molecule in molecules if key not in molecule.perceived]:
        joined, sizes = featurise(missing)
        for molecule, size, end in zip(missing, sizes, np.cumsum(sizes), strict=True):
            molecule.perceived[key] = joined[end - size : end]
    return [molecule.perceived[key] for molecule in molecules]


def featurise(molecules: Sequence[Molecule]) -> tuple[Features, Integers]:
    """The rows of one molecule after another, and how many rows each has."""
    graph = graph_of(tuple(molecules))
    description = _Description(graph)
    atom_rows = np.arange(len(graph.owner)) + graph.owner
    molecule_rows = np.cumsum(graph.sizes + 1) - 1
    rows = len(atom_rows) + len(molecule_rows)

    tokens = np.empty((rows, TOKENS), dtype=np.uint32)
    tokens[atom_rows] = _salted(description.atom_tokens(), 0)
    tokens[molecule_rows] = _salted(description.molecule_tokens(), TOKENS)

    # Atoms with more bonds than slots, such as metals, pass no messages; their tokens remain.
    source, target = graph.edges.source, graph.edges.target
    kept = (description.degree[source] <= SLOTS) & (description.degree[target] <= SLOTS)
    places = atom_rows[source[kept]], description.slot[kept]
    neighbours = np.zeros((rows, SLOTS), dtype=np.int16)
    neighbours[places] = (target - graph.starts[graph.owner[target]])[kept]
    bonded = np.zeros((rows, SLOTS), dtype=bool)
    bonded[places] = True
    return Features(tokens, neighbours, bonded), graph.sizes + 1


def _salted(columns: list[NDArray[Any]], first_salt: int) -> NDArray[np.uint32]:
    """Hash each column apart from all others."""
    table = np.stack([column.astype(np.uint64, copy=False) for column in columns], axis=1)
    return mix(table, np.arange(first_salt, first_salt + TOKENS)).astype(np.uint32)


class _Description:
    """Per-atom arrays from which the tokens are put together."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        edges = graph.edges
        self.size = edges.size
        self.degree = edges.degrees()
        self.slot = (
            np.arange(len(edges.source)) - (self.degree.cumsum() - self.degree)[edges.source]
        )
        self.carbon = graph.element == 6
        self.aromatic = edges.total(graph.order == AROMATIC) > 0
        self.element = mix(graph.element)
        # An atom with its bonds and bonded elements, whatever the charges.
        self.group = edges.widen(self.element, graph.order)
        self.wide_group = edges.widen(self.group, graph.order)
        self.geometry = edges.total(graph.geometry)
        self._describe_rings()
        self._describe_skeletons()
        self.fragment = edges.components()
        self.face = self._faces()

    def _over(self, groups: Integers, values: NDArray[Any]) -> Integers:
        """For each atom, the sum of the values in its group."""
        return totals(groups, values, self.size)[groups]

    def _describe_rings(self) -> None:
        graph, atoms, sizes = self.graph, self.graph.ring_atoms, self.graph.ring_sizes
        ring = np.repeat(np.arange(len(sizes)), sizes)
        first, size = (sizes.cumsum() - sizes)[ring], sizes[ring]
        place = np.arange(len(atoms)) - first
        # Neighbours round the ring tell pyrazine from pyrimidine.
        labels = self.element[atoms]
        for _ in range(2):
            around = labels[first + (place + 1) % size] + labels[first + (place - 1) % size]
            labels = mix(labels, around)
        kind = mix(totals(ring, labels, len(sizes)))
        unsaturated = mix(kind, totals(ring, self.aromatic[atoms], len(sizes)) == sizes)
        # Summed over an atom's rings, these name the fused pair at a fusion atom.
        self.ring_sizes = totals(atoms, mix(np.minimum(size, 20)), self.size)
        self.ring_kinds = totals(atoms, kind[ring], self.size)
        self.aromatic_kinds = totals(atoms, unsaturated[ring], self.size)

        bonds = graph.edges.where(graph.in_ring)
        self.ring_degree = bonds.degrees()
        self.cyclic = self.ring_degree > 0
        self.system = bonds.components()
        self.system_rings = self._over(self.system, self.ring_degree - 2) // 2 + 1
        self.near_position = bonds.widen(mix(self.element, self.ring_kinds) * self.cyclic)
        self.position = bonds.widen(self.near_position, times=2)
        self.substituted = bonds.widen(self.group * self.cyclic, times=2)

    def _describe_skeletons(self) -> None:
        """A skeleton is a set of carbons joined by carbon-carbon bonds, such as an acyl chain."""
        graph, edges = self.graph, self.graph.edges
        both = self.carbon[edges.source] & self.carbon[edges.target]
        bonds = edges.where(both)
        valence = np.where(graph.order <= TRIPLE, graph.order, 1)
        self.oxidation = edges.total(valence * ~self.carbon[edges.target]) * self.carbon
        self.alkene = edges.total(both & (graph.order == DOUBLE))
        self.branching = bonds.degrees()
        self.skeleton = bonds.components()
        self.skeleton_size = self._over(self.skeleton, self.carbon)
        self.skeleton_position = bonds.widen(mix(self.carbon), times=3)
        self.locant = bonds.distances(self.oxidation >= 3, _LONGEST_LOCANT)
        self.omega = bonds.distances(self.carbon & (graph.hydrogens == 3), 10)

    def _faces(self) -> Integers:
        """Each stereocentre's hand, +1 or -1, with its neighbours ranked by their place.

        Unlike a CIP label, it does not flip when a distant substituent changes, so on one ring
        system it tells alpha from beta.
        """
        graph, edges = self.graph, self.graph.edges
        kept = (graph.hand[edges.source] != 0) & (self.slot < SLOTS)
        atom, in_ring = edges.target[kept], graph.in_ring[kept]
        criteria: list[tuple[NDArray[Any], int]] = [
            (graph.element[atom], 7),
            (in_ring, 1),
            (self.position[atom] * in_ring, 12),
            (self.substituted[atom] * in_ring, 12),
            (self.oxidation[atom], 3),
            (self.degree[atom], 3),
            (_LONGEST_LOCANT - self.locant[atom], 5),
            (edges.widen(self.wide_group, graph.order)[atom], 16),
        ]
        rank = np.zeros(len(atom), dtype=np.int64)
        for values, bits in criteria:
            rank = rank << bits | values.astype(np.int64) & (1 << bits) - 1
        ranks = np.zeros((SLOTS, self.size), dtype=np.int64)
        ranks[self.slot[kept], edges.source[kept]] = rank
        face = graph.hand.copy()
        for first, second in combinations(ranks, 2):
            face *= np.sign(first - second)
        return face

    def atom_tokens(self) -> list[NDArray[Any]]:
        graph, edges, cyclic, carbon = self.graph, self.graph.edges, self.cyclic, self.carbon
        unusual = (graph.isotope > 0) + 2 * graph.radicals
        radius0 = mix(
            self.element, self.degree, graph.hydrogens, graph.charge, self.aromatic, cyclic, unusual
        )
        radius1 = edges.widen(radius0, graph.order)
        radius2 = edges.widen(radius1, graph.order)
        stereo = self.face + 3 * self.geometry
        stereo_group = mix(self.group, stereo, cyclic)
        near_stereo = edges.total(stereo[edges.target] != 0) > 0
        functional = carbon & (self.oxidation + self.alkene + (self.branching > 2) > 0)
        system, skeleton = self.system, self.skeleton
        skeleton_rings = self._over(skeleton, self.branching - 2) // 2 + 1
        fragment_size = np.log2(self._over(self.fragment, np.ones(self.size))).astype(np.int64)
        return [
            self.element,
            radius0,
            radius1,
            radius2,
            edges.widen(radius2, graph.order),
            self.group,
            self.wide_group,
            stereo_group,
            edges.widen(stereo_group, times=2) * near_stereo,
            mix(self.ring_sizes, self.ring_degree),
            self.ring_kinds,
            mix(self.aromatic_kinds, self.group) * cyclic,
            self.near_position,
            mix(self.position, self.group) * cyclic,
            mix(self.position, self.group, stereo) * (cyclic & (stereo != 0)),
            self._over(system, self.position) * cyclic,
            mix(self.system_rings, self._over(system, ~carbon) > 0) * cyclic,
            self.skeleton_size,
            mix(skeleton_rings, self.skeleton_size // 5, self._over(skeleton, self.branching == 1)),
            mix(self.skeleton_size, self._over(skeleton, self.alkene)),
            self._over(skeleton, self.skeleton_position),
            mix(self.skeleton_size, self.group) * (self.oxidation > 1),
            mix(self.locant, stereo_group) * (functional & (self.locant < _LONGEST_LOCANT)),
            mix(self.omega, self.group) * (functional & ~cyclic),
            self._over(skeleton, self.group * (self.oxidation > 0)),
            mix(self._over(self.fragment, graph.charge), fragment_size),
        ]

    def molecule_tokens(self) -> list[NDArray[Any]]:
        graph = self.graph
        atoms = np.arange(self.size)

        def count(values: NDArray[Any]) -> Integers:
            return np.add.reduceat(values.astype(np.int64), graph.starts)

        def largest(values: Integers) -> Integers:
            return np.maximum.reduceat(values, graph.starts)

        carbons, nitrogens, oxygens, phosphorus, sulfurs = (
            count(graph.element == element) for element in (6, 7, 8, 15, 16)
        )
        halogens = count(_HALOGENS[graph.element])
        alkenes, charge = count(self.alkene) // 2, count(graph.charge)
        fragments = count(self.fragment == atoms)
        rings = count(self.degree - 2) // 2 + fragments
        cations, anions = count(graph.charge > 0), count(graph.charge < 0)
        others = graph.sizes - carbons - nitrogens - oxygens - phosphorus - sulfurs - halogens
        return [
            carbons,
            carbons // 4,
            (carbons + 2) // 5,
            nitrogens,
            oxygens,
            phosphorus,
            sulfurs,
            halogens,
            others,
            mix(*(of > 0 for of in (carbons, nitrogens, oxygens, phosphorus, sulfurs, halogens))),
            alkenes,
            mix(carbons, alkenes),
            charge,
            mix(np.sign(charge), cations > 0, anions > 0, fragments > 1),
            mix(cations, anions),
            fragments,
            rings,
            count(self.aromatic) // 3,
            count(self.cyclic & (self.system == atoms)),
            largest(self.system_rings * self.cyclic),
            largest(self.skeleton_size),
            count(self.carbon & (self.skeleton == atoms)),
            (3 * np.log2(graph.sizes + 0.5)).astype(np.int64),
            10 * oxygens // graph.sizes,
            5 * count(graph.hydrogens) // graph.sizes,
            np.minimum(count(graph.hand != 0), 12),
        ]
