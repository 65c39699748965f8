"""Finds all matches of a pattern in many molecules with a few operations on arrays."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from rdkit import Chem

from molkind.chem.graphs import Integers, Mask, mix
from molkind.chem.matching.queries import Allows, Inner, Joined, Test, test_of
from molkind.chem.matching.traits import ARMS, LARGEST_VALUE, Traits, TypedAtoms
from molkind.chem.molecule import Match
from molkind.chem.patterns import query

# Partial matches multiply in cages. Past this many for each atom, RDKit does better.
_MOST_ROWS = 16
_NO_BOND = LARGEST_VALUE


class BeyondArrays(Exception):
    """The pattern is one for RDKit."""


class _Step(NamedTuple):
    """A pattern's atom, and its bonds to earlier ones: first the bond by which it is reached."""

    test: Test
    bonds: list[tuple[int, Test]]


class ArrayMatcher:
    """Matches come in RDKit's order. They are right only for the molecules that are `usual`."""

    def __init__(self, atoms: TypedAtoms) -> None:
        self._graph = graph = atoms.graph
        edges = graph.edges
        degree = edges.degrees()
        arm = np.arange(len(edges.source)) - (degree.cumsum() - degree)[edges.source]
        kept = np.array(atoms.usual)[graph.owner[edges.source]]
        # Each atom's bonds lie in a row, in RDKit's order. The rest of the row passes no test.
        bonds = np.full((3, edges.size, ARMS), _NO_BOND)
        bonds[0] = 0
        columns = np.stack([edges.target, graph.bond_type, graph.in_ring])
        bonds[:, edges.source[kept], arm[kept]] = columns[:, kept]
        self._neighbours = bonds[0]
        self._values = dict(zip(Traits._fields, atoms.table.clip(0, LARGEST_VALUE), strict=True))
        self._values |= {"bond_type": bonds[1], "in_ring": bonds[2]}
        self._passing: dict[Test, Mask] = {}
        self._found: dict[str, Integers] = {}

    def matches(self, smarts: str, *, unique: bool) -> list[tuple[Match, ...]]:
        """The matches in each molecule. Raises `BeyondArrays` if it cannot tell."""
        found, graph = self._mappings(smarts), self._graph
        if unique and len(found) > 1:
            # The sum of a match's hashed atoms does not depend on their order.
            _, firsts = np.unique(mix(found).sum(axis=0), return_index=True)
            found = found[:, np.sort(firsts)]
        owners = graph.owner[found[0]]
        matches = tuple(zip(*(found - graph.starts[owners]).tolist(), strict=True))
        bounds = owners.searchsorted(np.arange(len(graph.starts) + 1)).tolist()
        return [matches[start:end] for start, end in pairwise(bounds)]

    def _mappings(self, smarts: str) -> Integers:
        """A line for each of the pattern's atoms, and a column for each match."""
        if (found := self._found.get(smarts)) is not None:
            return found
        first, *steps = _steps(smarts)
        found = self._passes(first.test).nonzero()[0][None]
        for test, [(parent, bond), *closures] in steps:
            bonded = self._neighbours.take(found[parent], axis=0)
            fitting = self._passes(test).take(bonded)
            fitting &= self._passes(bond).take(found[parent], axis=0)
            [places] = fitting.ravel().nonzero()
            if len(places) > _MOST_ROWS * len(self._neighbours):
                raise BeyondArrays
            found, atoms = found.take(places // ARMS, axis=1), bonded.take(places)
            kept = (found != atoms).all(axis=0)
            for other, closing in closures:
                joining = self._neighbours.take(found[other], axis=0) == atoms[:, None]
                joining &= self._passes(closing).take(found[other], axis=0)
                # An atom's four arms are read as one number, which is much faster than `any`.
                kept &= joining.view(np.uint32)[:, 0] > 0
            found = np.concatenate([found, atoms[None]]).compress(kept, axis=1)
        self._found[smarts] = found
        return found

    def _passes(self, test: Test) -> Mask:
        passing = self._passing.get(test)
        if passing is not None:
            return passing
        match test:
            case Allows(trait, values):
                passing = _bits(values).take(self._values[trait])
            case Joined(both, first, second):
                join = np.logical_and if both else np.logical_or
                passing = join(self._passes(first), self._passes(second))
            case Inner(wanted, smarts):
                passing = np.full(len(self._neighbours), not wanted)
                passing[self._mappings(smarts)[0]] = wanted
            case _:
                raise BeyondArrays
        self._passing[test] = passing
        return passing


@cache
def _bits(values: int) -> Mask:
    return np.array([*(values >> value & 1 for value in range(_NO_BOND)), False], dtype=bool)


@cache
def _steps(smarts: str) -> list[_Step]:
    """A pattern with stereochemistry, or in several pieces, gets a test that only RDKit makes."""
    steps = []
    for atom in query(smarts).GetAtoms():
        index = atom.GetIdx()
        ends = [(bond.GetOtherAtomIdx(index), bond) for bond in atom.GetBonds()]
        bonds = [(other, test_of(bond)) for other, bond in ends if other < index]
        stereo = atom.GetChiralTag() != Chem.CHI_UNSPECIFIED or "/" in smarts or "\\" in smarts
        if stereo or (index and not bonds):
            return [_Step(None, [])]
        steps.append(_Step(test_of(atom), bonds))
    return steps
