"""Finds all matches of a pattern in many molecules with a few operations on arrays."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from molkind.chem.graphs import Mask, mix
from molkind.chem.matching.plans import ANY_BOND, Plan, Shape, pattern_of, plan_for
from molkind.chem.matching.queries import Allows, Inner, Joined, Test
from molkind.chem.matching.tables import PackedTable
from molkind.chem.matching.traits import ARMS, LARGEST_VALUE, Traits, TypedAtoms

# Atoms' numbers, in the narrowest type that holds them: these arrays must stay in the cache.
Atoms = NDArray[np.unsignedinteger[Any]]
# A set of atoms, eight to a byte.
Bits = NDArray[np.uint8]
# Partial matches multiply in cages. Past this many for each atom, RDKit does better.
_MOST_ROWS = 16
_ARM_BITS = ARMS.bit_length() - 1
_in_every_line = np.logical_and.reduce


class BeyondArrays(Exception):
    """The pattern is one for RDKit."""


class ArrayMatcher:
    """Its answers are right only for the molecules that are `usual`.

    A pattern that it cannot match raises `BeyondArrays`. `plans` may be kept from batch to batch.
    """

    def __init__(self, atoms: TypedAtoms, plans: dict[Shape, Plan]) -> None:
        self._graph = graph = atoms.graph
        self._plans = plans
        self._size = size = graph.edges.size
        self._type = np.min_scalar_type(size)
        degree, source = graph.edges.degrees(), graph.edges.source
        self._kept = np.array(atoms.usual)[graph.owner[source]]
        self._arms = np.arange(len(source)) - (degree.cumsum() - degree)[source]
        values = atoms.table.clip(0, LARGEST_VALUE).astype(np.uint8)
        self._values = dict(zip(Traits._fields, values, strict=True))
        self._values |= {"bond_type": graph.bond_type, "in_ring": graph.in_ring}
        self._everything = np.packbits(np.ones(size, dtype=bool))
        self._bounds = np.append(graph.starts, size).astype(self._type)
        self._numbers = (np.arange(size) - graph.starts[graph.owner]).astype(self._type)
        self._hashes = mix(mix(np.arange(size)))
        self._passing: dict[Test, Bits] = {}
        self._bonded: dict[Test, Atoms] = {}
        self._found: dict[Shape, Atoms] = {}

    def possible(self, smarts: str) -> int:
        """A bit for each molecule in which the pattern may match: if it is `exact`, does match."""
        molecules = -1
        for shape, copies in pattern_of(smarts).pieces.items():
            first_atoms = self._mappings(shape)[0]
            if not len(first_atoms):
                return 0
            counts = np.bincount(self._graph.owner.take(first_atoms))
            molecules &= int.from_bytes(np.packbits(counts >= copies, bitorder="little"), "little")
        return molecules

    def matches(self, smarts: str, *, unique: bool) -> PackedTable:
        """The matches in each molecule, in RDKit's order."""
        pattern = pattern_of(smarts)
        if not pattern.exact or pattern.reached_from is None:
            raise BeyondArrays
        [shape] = pattern.pieces
        found = self._mappings(shape)
        if len(found) > 1 and found.size:
            found = self._as_rdkit_lists(found, pattern.reached_from)
            if unique:
                # The sum of a match's hashed atoms does not depend on their order.
                _, firsts = np.unique(self._hashes.take(found).sum(axis=0), return_index=True)
                found = found.take(np.sort(firsts), axis=1)
        return PackedTable(self._numbers.take(found.T), found[0].searchsorted(self._bounds))

    def _as_rdkit_lists(self, found: Atoms, reached_from: list[int]) -> Atoms:
        """RDKit tries first atoms in turn, and for each later one the bonds of an earlier one."""
        ordered: Atoms = found.take(found[0].argsort(kind="stable"), axis=1)
        if np.count_nonzero(ordered[0, 1:] == ordered[0, :-1]):
            bonded = self._neighbours(ANY_BOND).take(ordered.take(reached_from, axis=0), axis=0)
            arms = np.packbits(bonded == ordered[1:, :, None], axis=2, bitorder="little")[..., 0]
            ordered = ordered.take(np.lexsort((*arms[::-1], ordered[0])), axis=1)
        return ordered

    def _mappings(self, shape: Shape) -> Atoms:
        """A line for each of the shape's atoms, and a column for each match, in any order."""
        found = self._found.get(shape)
        if found is None:
            if shape not in self._plans:
                self._plans[shape] = plan_for(shape, self._count)
            found = self._found[shape] = self._follow(self._plans[shape])
        return found

    def _follow(self, plan: Plan) -> Atoms:
        neighbours, mask = self._neighbours, self._mask
        found = mask(plan.first).nonzero()[0].astype(self._type)[None]
        for test, parent, bond, closures, may_repeat in plan.steps:
            if not found.size:
                return found
            bonded = neighbours(bond).take(found[parent], 0).ravel()
            places = mask(test).take(bonded).nonzero()[0]
            if len(places) > _MOST_ROWS * self._size:
                raise BeyondArrays
            atoms = bonded.take(places)
            found = np.concatenate((found.take(places >> _ARM_BITS, 1), atoms[None]))
            if may_repeat or closures:
                kept = _in_every_line(found[:-1] != atoms)
                for other, closing in closures:
                    joining = neighbours(closing).take(found[other], 0).ravel() == atoms.repeat(
                        ARMS
                    )
                    # An atom's four arms are read as one number, which is much faster than `any`.
                    kept &= joining.view(np.uint32) > 0
                found = found.compress(kept, 1)
        return found.take(plan.lines, 0)

    def _neighbours(self, bond: Test) -> Atoms:
        """Each atom's neighbours by such bonds, in RDKit's order.

        The gaps in a row hold one atom more than there are, which passes no test.
        """
        bonded = self._bonded.get(bond)
        if bonded is None:
            edges, kept = self._graph.edges, self._kept & self._mask_of_bonds(bond)
            bonded = self._bonded[bond] = np.full((self._size, ARMS), self._size, self._type)
            bonded[edges.source[kept], self._arms[kept]] = edges.target[kept]
        return bonded

    def _mask_of_bonds(self, test: Test) -> Mask:
        return np.unpackbits(self._passes(test), count=len(self._kept)).view(bool)

    def _mask(self, test: Test) -> Mask:
        return np.unpackbits(self._passes(test), None, self._size + 1).view(bool)

    def _count(self, test: Test) -> int:
        return int(np.count_nonzero(self._mask(test)))

    def _passes(self, test: Test) -> Bits:
        passing = self._passing.get(test)
        if passing is None:
            passing = self._passing[test] = self._worked_out(test)
        return passing

    def _worked_out(self, test: Test) -> Bits:
        if isinstance(test, Joined):
            first = self._passes(test.first)
            if not test.both:
                return first | self._passes(test.second)
            return first & self._passes(test.second) if np.count_nonzero(first) else first
        if isinstance(test, Allows):
            return np.packbits(_allowed(test.values).take(self._values[test.trait]))
        assert isinstance(test, Inner)
        [shape] = pattern_of(test.smarts).pieces
        anchors = np.zeros(self._size, dtype=bool)
        anchors.put(self._mappings(shape)[0], True)
        return np.packbits(anchors) if test.wanted else np.packbits(anchors) ^ self._everything


@cache
def _allowed(values: int) -> Mask:
    return np.array([values >> value & 1 for value in range(LARGEST_VALUE + 1)], dtype=bool)
