"""Patterns as the arrays read them, and the order in which to seek their atoms."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from rdkit import Chem

from molkind.chem.matching.queries import Inner, Joined, Test, allows, joined, test_of
from molkind.chem.matching.traits import Traits, allowed_by, drawn_traits
from molkind.chem.patterns import query

ANY_BOND = allows("bond_type", -1)
_ANY_ATOM = allows("element", -1)
_TELLING_TRAITS = ("degree", "ring_bonds", "smallest_ring")


@dataclass(frozen=True, eq=False)
class Shape:
    """A connected pattern: its atoms' tests, and its bonds, each with the atoms at its ends."""

    atoms: tuple[Test, ...]
    bonds: tuple[tuple[int, int, Test], ...]


class Pattern(NamedTuple):
    """`pieces` counts a pattern's shapes, which leave out what only RDKit can test.

    It is `exact` if it is one shape that leaves nothing out. `reached_from` has, for each atom but
    the first, the earlier one from which RDKit finds it, or is None if some atom has none.
    """

    pieces: Counter[Shape]
    exact: bool
    reached_from: list[int] | None


class Step(NamedTuple):
    """An atom that is found by a bond from a `parent`. Atoms are numbered in the order found.

    `closures` are its other bonds to earlier atoms. It `may_repeat` if it could be one of those.
    """

    test: Test
    parent: int
    bond: Test
    closures: list[tuple[int, Test]]
    may_repeat: bool


class Plan(NamedTuple):
    """`lines` say when each of the pattern's atoms is found."""

    first: Test
    steps: list[Step]
    lines: list[int]


_shape = cache(Shape)


@cache
def pattern_of(smarts: str) -> Pattern:
    """What the arrays can tell of a pattern."""
    pattern = query(smarts)
    atoms = list(map(pattern.GetAtomWithIdx, range(pattern.GetNumAtoms())))
    bonds = [
        (bond.GetBeginAtomIdx(), bond.GetEndAtomIdx(), test_of(bond))
        for bond in map(pattern.GetBondWithIdx, range(pattern.GetNumBonds()))
    ]
    written = list(map(test_of, atoms))
    tests = list(map(_as_drawn, written, drawn_traits(pattern)))
    pieces: Counter[Shape] = Counter()
    for part in Chem.GetMolFrags(pattern):
        own = [
            (part.index(one), part.index(other), _loosened(test, ANY_BOND))
            for one, other, test in bonds
            if one in part
        ]
        pieces[_shape(tuple(tests[atom] for atom in part), tuple(own))] += 1
    stereo = "/" in smarts or "\\" in smarts or any(map(Chem.Atom.GetChiralTag, atoms))
    written += [test for _, _, test in bonds]
    whole = all(_loosened(test, _ANY_ATOM) is test for test in written)
    earlier = {max(one, other): min(one, other) for one, other, _ in reversed(bonds)}
    in_order = len(earlier) == len(atoms) - 1
    reached_from = [earlier[atom] for atom in range(1, len(atoms))] if in_order else None
    return Pattern(pieces, whole and not stereo and pieces.total() == 1, reached_from)


@cache
def _loosened(test: Test, anything: Test) -> Test:
    """The test, with `anything` in place of each part that only RDKit can make."""
    if isinstance(test, Joined):
        return joined(test.both, _loosened(test.first, anything), _loosened(test.second, anything))
    if test is None or (isinstance(test, Inner) and not pattern_of(test.smarts).exact):
        return anything
    return test


@cache
def _as_drawn(test: Test, drawn: Traits) -> Test:
    """An atom's test, and what its bonds and rings imply, which rules atoms out early."""
    test = _loosened(test, _ANY_ATOM)
    for trait in _TELLING_TRAITS:
        # These two masks allow any value, and any but zero, which rules out little.
        if (values := getattr(drawn, trait)) not in (-1, -2):
            test = joined(True, allows(trait, values), test)
    return test


def plan_for(shape: Shape, count: Callable[[Test], int]) -> Plan:
    """The rarest atoms come first. `count` says how many in some sample pass a test."""
    bonds: list[dict[int, Test]] = [{} for _ in shape.atoms]
    for one, other, bond in shape.bonds:
        bonds[one][other] = bonds[other][one] = bond
    counts = list(map(count, shape.atoms))
    first = counts.index(min(counts))
    lines, steps = {first: 0}, []
    while len(lines) < len(counts):
        ways: dict[int, list[tuple[int, Test]]] = {}
        for placed, line in lines.items():
            for atom, bond in bonds[placed].items():
                if atom not in lines:
                    ways.setdefault(atom, []).append((line, bond))
        # Closing a ring rules out the most.
        atom = min(ways, key=lambda one: (-len(ways[one]), counts[one]))
        (parent, bond), *closures = ways[atom]
        test = shape.atoms[atom]
        others = (shape.atoms[one] for one, line in lines.items() if line != parent)
        may_repeat = any(allowed_by(test).element & allowed_by(one).element for one in others)
        steps.append(Step(test, parent, bond, closures, may_repeat))
        lines[atom] = len(lines)
    return Plan(shape.atoms[first], steps, [lines[atom] for atom in range(len(counts))])
