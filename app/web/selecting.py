"""Filters and sorts the records of a batch."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, Field

from molkind.ensemble.levels.counts import Levels
from molkind.ensemble.result import Result

# The group of the records that have no answer.
PROBLEMS = "problems"
SHOWN_LENGTH = 200


class Row(NamedTuple):
    """What a record is sorted and searched by, in lower case but for its levels."""

    name: str
    kind: str
    levels: Levels | None
    words: str

    @staticmethod
    def of(result: Result) -> "Row":
        """The row of a result."""
        name, known, path = shown_name(result), result.known, result.levels
        words = [name, result.input[:SHOWN_LENGTH], result.error or "", *path]
        words += [one.name for one in result.telling] + ([known.id, known.name] if known else [])
        kind = result.kind.name if result.kind else ""
        levels = (path[0], path[1], path[2]) if path else None
        return Row(name.casefold(), kind.casefold(), levels, "\n".join(words).casefold())


def shown_name(result: Result) -> str:
    """The user's name for a record. A structure with none has ChEBI's, or stands for itself."""
    given = result.input.partition("\n")[0]
    known = result.known.name if result.known and not result.taken_for else None
    return (result.id or known or given)[:SHOWN_LENGTH]


class Selection(BaseModel):
    """Which records of a batch are wanted, and in what order."""

    class_id: str = Field("", description=f'A class id, or "{PROBLEMS}" for those with no answer.')
    level: list[str] = Field([], max_length=3, description="The start of a path of levels.")
    search: str = Field("", max_length=500, description="Words that a record must all have.")
    sort: Literal["row", "name", "kind", "levels"] = "row"
    descending: bool = False

    def holds(self, path: Sequence[str]) -> bool:
        """Whether a path of levels lies in the selected branch."""
        return list(path[: len(self.level)]) == self.level

    def applied(self, rows: Sequence[Row], positions: Iterable[int]) -> list[int]:
        """Those of the positions that are wanted. Unless by row, those with no answer come last."""
        words = self.search.casefold().split()
        kept = [
            at
            for at in positions
            if self.holds(rows[at].levels or ()) and all(word in rows[at].words for word in words)
        ]
        if self.sort == "row":
            return kept[::-1] if self.descending else kept
        key = self._key([rows[at] for at in kept])
        kept.sort(key=lambda at: key(rows[at]), reverse=self.descending)
        return sorted(kept, key=lambda at: not rows[at].kind)

    def _key(self, rows: Sequence[Row]) -> Callable[[Row], Any]:
        """Levels are in the chart's order, with the largest branch first."""
        if self.sort != "levels":
            return lambda row: (getattr(row, self.sort), row.name)
        paths = Counter(row.levels or () for row in rows)
        sizes: Counter[tuple[str, ...]] = Counter()
        for path, count in paths.items():
            sizes.update({path[: depth + 1]: count for depth in range(len(path))})
        order = {
            path: [(-sizes[path[: depth + 1]], name) for depth, name in enumerate(path)]
            for path in paths
        }
        return lambda row: (order[row.levels or ()], row.name)
