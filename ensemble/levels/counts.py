"""Counts of molecules by level. Light to import."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

Levels = tuple[str, str, str]
COLUMNS = ("superclass", "class", "subclass")


class LevelRow(NamedTuple):
    """The molecules with one path. Each molecule is in one row, so the shares add up to 1."""

    superclass: str
    class_: str
    subclass: str
    molecules: int
    share: float


class Branch(NamedTuple):
    """A value of a level, with its molecules and the values below it, largest first."""

    name: str
    molecules: int
    below: list["Branch"]


def padded(names: Sequence[str]) -> Levels:
    """Three levels from one to three names. A level with nothing to add repeats the one above."""
    first, second, third, *_ = *names, names[-1], names[-1]
    return first, second, third


def branches(counts: Mapping[Levels, int], above: tuple[str, ...] = ()) -> list[Branch]:
    """The counts as a tree of three levels, or the part of it that lies below `above`."""
    depth = len(above)
    if depth == len(COLUMNS):
        return []
    within = {path: count for path, count in counts.items() if path[:depth] == above and count}
    totals: Counter[str] = Counter()
    for path, count in within.items():
        totals[path[depth]] += count
    order = sorted(totals, key=lambda name: (-totals[name], name))
    return [Branch(name, totals[name], branches(within, (*above, name))) for name in order]


def level_rows(counts: Mapping[Levels, int]) -> list[LevelRow]:
    """A row for each path, grouped by level, with the largest first in each group."""
    total = sum(counts.values())
    return [
        LevelRow(first.name, second.name, third.name, third.molecules, third.molecules / total)
        for first in branches(counts)
        for second in first.below
        for third in second.below
    ]
