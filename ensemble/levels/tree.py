"""The tree of levels and the rules for its first level, read from `tree.txt` and `first.txt`."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple, Protocol

from molkind.chem.molecule import Molecule
from molkind.ensemble.levels.counts import Levels, padded

_FOLDER = Path(__file__).parent
_FACT = re.compile(r'(CHEBI:\d+).*|"(.+)"')
_ANY_SIZE = range(sys.maxsize)


class Facts(Protocol):
    """The class ids and the origin model's labels that hold for a molecule. A set will do."""

    def issuperset(self, facts: Iterable[str], /) -> bool: ...
    def isdisjoint(self, facts: Iterable[str], /) -> bool: ...


class AskedFacts:
    """Facts that are found out one by one, as far as the tree needs them."""

    def __init__(self, holds: Callable[[str], bool]) -> None:
        self._holds = holds

    def issuperset(self, facts: Iterable[str], /) -> bool:
        return all(map(self._holds, facts))

    def isdisjoint(self, facts: Iterable[str], /) -> bool:
        return not any(map(self._holds, facts))


class Clause(NamedTuple):
    """Tests that must all hold."""

    present: tuple[str, ...]
    absent: tuple[str, ...]
    patterns: tuple[tuple[str, bool], ...]
    carbons: range


@dataclass(slots=True)
class Node:
    """One value of a level. A molecule belongs to it if any of its clauses holds."""

    name: str
    clauses: list[Clause]
    family: str | None = None
    children: list["Node"] = field(default_factory=list)


class Tree:
    """`branches` are the values of the first level, and `rules` choose among them."""

    def __init__(self, tree: str, first: str) -> None:
        self.branches = {node.name: node for node in _nodes(tree)}
        self.rules = _nodes(first)
        for rule in self.rules:
            branch = self.branches[rule.name]
            rule.family, rule.children = branch.family, branch.children

    def path(self, molecule: Molecule, facts: Facts) -> list[Node]:
        """The nodes from the first level down, as far as a condition holds."""
        nodes, choices = [], self.rules
        while node := _first(choices, molecule, facts):
            nodes.append(node)
            choices = node.children
        return nodes

    def paths(self) -> Iterator[Levels]:
        """Every path, in the order of the tree."""
        for first in self.branches.values():
            yield padded([first.name])
            for second in first.children:
                yield padded([first.name, second.name])
                yield from ((first.name, second.name, third.name) for third in second.children)

    def facts(self) -> set[str]:
        """Every class id and label that a condition asks about."""
        clauses = (clause for node in walk(self.rules) for clause in node.clauses)
        return {fact for clause in clauses for fact in clause.present + clause.absent}


@cache
def shipped_tree() -> Tree:
    """The tree that molkind comes with."""
    return Tree(*((_FOLDER / name).read_text("utf-8") for name in ("tree.txt", "first.txt")))


def walk(nodes: Sequence[Node]) -> Iterator[Node]:
    """These nodes and all below them."""
    for node in nodes:
        yield node
        yield from walk(node.children)


def _first(nodes: Sequence[Node], molecule: Molecule, facts: Facts) -> Node | None:
    for node in nodes:
        for present, absent, patterns, carbons in node.clauses:
            if (
                facts.issuperset(present)
                and facts.isdisjoint(absent)
                and (carbons is _ANY_SIZE or molecule.elements["C"] in carbons)
                and all(molecule.has(smarts) == wanted for smarts, wanted in patterns)
            ):
                return node
    return None


def _nodes(text: str) -> list[Node]:
    top: list[Node] = []
    for line in re.sub(r"\n +\| ", " | ", text).splitlines():
        if line and not line.startswith("#"):
            name, _, condition = line.lstrip().partition(" = ")
            siblings = top
            for _step in range((len(line) - len(line.lstrip())) // 2):
                siblings = siblings[-1].children
            name, _, family = name.removesuffix(")").partition(" (")
            clauses = [_clause(one) for one in condition.split(" | ") if one]
            siblings.append(Node(name, clauses, family or None))
    return top


def _clause(text: str) -> Clause:
    present: list[str] = []
    absent: list[str] = []
    patterns, carbons = [], _ANY_SIZE
    for test in text.split(" & "):
        wanted, test = not test.startswith("not "), test.removeprefix("not ")
        if fact := _FACT.fullmatch(test):
            (present if wanted else absent).append(fact[1] or fact[2])
        elif test.endswith(" carbons"):
            count = int(test.split()[0])
            carbons = carbons[count:] if wanted else carbons[:count]
        else:
            patterns.append((test, wanted))
    return Clause(tuple(present), tuple(absent), tuple(patterns), carbons)
