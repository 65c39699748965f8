"""What molkind holds true beyond is_a: waived edges and disjoint classes."""

import csv
import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from molkind.base.errors import MolkindError

_FOLDER = Path(__file__).parent
_CLASS_ID = re.compile(r"\b[A-Za-z][A-Za-z_]*:\d+\b")


class Rule(NamedTuple):
    """Waives the edges from families up to a parent, `unless` the family's name fits a pattern."""

    reason: str
    unless: list[str]

    def covers(self, family: str) -> bool:
        """Whether the edge from the family of this name is waived."""
        return not any(fnmatchcase(family, pattern) for pattern in self.unless)


@dataclass(frozen=True)
class Axioms:
    """`waived` maps a (child, parent) edge to the reason why it is not true of every member.

    `rules` waive further edges, and are listed by the parent.
    """

    waived: Mapping[tuple[str, str], str]
    disjoint: Mapping[str, frozenset[str]]
    rules: Mapping[str, Rule] = field(default_factory=dict)

    def with_disjoint(self, path: Path) -> "Axioms":
        """Add a file's axioms: the class ids on each line are disjoint from one another."""
        try:
            lines = path.read_text(encoding="utf-8-sig").splitlines()
        except (OSError, UnicodeError) as error:
            raise MolkindError(f"cannot read disjointness axioms from {path}: {error}") from error
        disjoint = defaultdict(set, {term: set(rest) for term, rest in self.disjoint.items()})
        groups = list(_groups(lines, path))
        if not groups:
            raise MolkindError(f"{path} has no line with two class ids, such as CHEBI:18310")
        for group in groups:
            for first, second in combinations(group, 2):
                disjoint[first].add(second)
                disjoint[second].add(first)
        return replace(self, disjoint={term: frozenset(rest) for term, rest in disjoint.items()})


def _groups(lines: Iterable[str], path: Path) -> Iterable[set[str]]:
    for number, line in enumerate(lines, 1):
        group = {
            re.sub("(?i)^chebi:", "CHEBI:", term)
            for term in _CLASS_ID.findall(line.partition("#")[0])
        }
        if len(group) == 1:
            raise MolkindError(f"{path}, line {number}: {group.pop()} has no class beside it")
        if group:
            yield group


@cache
def shipped_axioms() -> Axioms:
    """The project's own tables."""
    with (_FOLDER / "waived.tsv").open(encoding="utf-8", newline="") as table:
        rows = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
    waived = {
        (child, parent): row["reason"]
        for row in rows
        for child in _CLASS_ID.findall(row["children"])
        for parent in _CLASS_ID.findall(row["parents"])
    }
    stated = tomllib.loads((_FOLDER / "waivers.toml").read_text(encoding="utf-8"))["rule"]
    rules = {term: Rule(one["reason"], one["unless"]) for one in stated for term in one["parents"]}
    return Axioms(waived, {}, rules).with_disjoint(_FOLDER / "disjoint.txt")
