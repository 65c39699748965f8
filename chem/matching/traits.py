"""Plain traits of atoms: those that molecules' atoms have, and those that a pattern's allow."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from operator import and_, or_
from typing import NamedTuple

import numpy as np
from rdkit import Chem

from molkind.chem.graphs import AROMATIC, DOUBLE, TRIPLE, Integers, graph_of
from molkind.chem.matching.queries import NEUTRAL, Allows, Inner, Joined, Test, test_of
from molkind.chem.molecule import Molecule
from molkind.chem.patterns import query

ARMS = 4
LARGEST_VALUE = 255
# Bonds that rings do not pass through, and atoms that patterns treat in special ways.
_UNUSUAL = re.compile(r"[<>~*]|\[\d*H[^a-z]")
# Only unusual molecules have hydrogen as an atom of its own.
_HYDROGEN = 1 << 1


class Traits(NamedTuple):
    """For a pattern's atom, each field has a bit for every value that it allows, or is -1."""

    element: int = -1
    aromatic: int = -1
    hydrogens: int = -1
    degree: int = -1
    connections: int = -1
    charge: int = -1
    rings: int = -1
    ring_bonds: int = -1
    smallest_ring: int = -1
    unsaturated: int = -1
    isotope: int = -1

    def both(self, other: "Traits") -> "Traits":
        """What both allow."""
        return Traits(*map(and_, self, other))

    def either(self, other: "Traits") -> "Traits":
        """At least what one of the two allows."""
        return Traits(*map(or_, self, other))


_NOTHING = Traits(*[0] * len(Traits._fields))


class TypedAtoms:
    """The atoms of several molecules, with each trait's values.

    The traits do not tell all about a molecule that is not `usual`, so RDKit alone must match it.
    """

    def __init__(self, molecules: Sequence[Molecule]) -> None:
        self.graph = graph = graph_of(tuple(molecules))
        edges = graph.edges
        degree = edges.degrees()
        smallest = np.full(edges.size, LARGEST_VALUE)
        np.minimum.at(smallest, graph.ring_atoms, np.repeat(graph.ring_sizes, graph.ring_sizes))
        rings = np.bincount(graph.ring_atoms, minlength=edges.size)
        columns = {
            "element": graph.element,
            "aromatic": edges.total(graph.order == AROMATIC) > 0,
            "hydrogens": graph.hydrogens,
            "degree": degree,
            "connections": degree + graph.hydrogens,
            "charge": graph.charge + NEUTRAL,
            "rings": rings,
            "ring_bonds": edges.total(graph.in_ring),
            "smallest_ring": smallest * (rings > 0),
            "unsaturated": edges.total((graph.order == DOUBLE) | (graph.order == TRIPLE)) > 0,
            "isotope": graph.isotope,
        }
        self.table: Integers = np.stack([columns[name] for name in Traits._fields])
        odd = (degree > ARMS) | (self.table.max(axis=0) >= LARGEST_VALUE)
        self.usual = [
            not (is_odd or _UNUSUAL.search(molecule.smiles))
            for molecule, is_odd in zip(
                molecules, np.logical_or.reduceat(odd, graph.starts).tolist(), strict=True
            )
        ]


def allowed_traits(pattern: Chem.Mol) -> list[Traits]:
    """For each of the pattern's atoms, all that an atom which it matches can have."""
    tests = map(test_of, map(pattern.GetAtomWithIdx, range(pattern.GetNumAtoms())))
    return list(map(Traits.both, map(allowed_by, tests), drawn_traits(pattern)))


def drawn_traits(pattern: Chem.Mol) -> list[Traits]:
    """For each of the pattern's atoms, what its bonds and rings alone allow."""
    count = pattern.GetNumAtoms()
    degrees, ring_bonds, sizes, multiple = ([0] * count for _ in range(4))
    cycle_bonds: set[int] = set()
    if pattern.GetNumBonds() >= max(3, count):
        pattern = Chem.Mol(pattern)
        Chem.GetSymmSSSR(pattern)
        cycle_bonds.update(*pattern.GetRingInfo().BondRings())
        sizes = list(map(pattern.GetRingInfo().MinAtomRingSize, range(count)))
    for index in range(pattern.GetNumBonds()):
        bond = pattern.GetBondWithIdx(index)
        text = bond.GetSmarts()
        for atom in (bond.GetBeginAtomIdx(), bond.GetEndAtomIdx()):
            degrees[atom] += 1
            ring_bonds[atom] += index in cycle_bonds or text in ("@", "~&@")
            multiple[atom] += text in ("=", "#", "=,#")
    return list(map(_drawn, degrees, ring_bonds, sizes, multiple))


@cache
def _drawn(degree: int, ring_bonds: int, smallest_ring: int, multiple_bonds: int) -> Traits:
    return Traits(
        degree=-1 << degree,
        ring_bonds=-1 << ring_bonds,
        smallest_ring=(2 << smallest_ring) - 2 if smallest_ring else -1,
        unsaturated=2 if multiple_bonds else -1,
    )


def needed_patterns(test: Test) -> Iterator[str]:
    """Each `$(...)` that must match for the test to pass."""
    match test:
        case Joined(True, first, second):
            yield from needed_patterns(first)
            yield from needed_patterns(second)
        case Inner(True, smarts):
            yield smarts


@cache
def allowed_by(test: Test) -> Traits:
    """All that an atom which passes the test can have."""
    match test:
        case Joined(both, first, second):
            return (Traits.both if both else Traits.either)(allowed_by(first), allowed_by(second))
        case Inner(True, smarts):
            anchor, *others = allowed_traits(query(smarts))
            return _NOTHING if any(one.element == _HYDROGEN for one in others) else anchor
        case Allows(trait, values):
            return Traits(**{trait: values})
    return Traits()
