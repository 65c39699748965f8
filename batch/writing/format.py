"""What every output format has in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import IO, Any, ClassVar

from molkind.batch.records import Input, Record
from molkind.ensemble.levels.counts import COLUMNS as LEVEL_COLUMNS
from molkind.ensemble.result import Result

Answer = tuple[Record, Result]
# Class names hold commas and semicolons, but never this.
LIST_SEPARATOR = " | "


def leading_cells(result: Result) -> dict[str, Any]:
    """What a person reads first: the kind, the levels, the telling classes and the known entry."""
    kind, known = result.kind, result.known
    return {
        "kind": kind and kind.name,
        "kind_id": kind and kind.id,
        **dict(zip_longest(LEVEL_COLUMNS, result.levels)),
        "telling_classes": [found.name for found in result.telling],
        "known_id": known and known.id,
        "known_name": known and known.name,
        "taken_for": result.taken_for,
    }


def listed_cells(result: Result) -> dict[str, Any]:
    """A result as columns, some of them lists. `reasons` go with `direct_classes`, in order."""
    direct = result.direct
    return {
        **leading_cells(result),
        "status": result.status,
        "error": result.error,
        "smiles": result.smiles,
        "inchikey": result.inchikey,
        "direct_classes": [found.name for found in direct],
        "direct_class_ids": [found.id for found in direct],
        "reasons": [found.reason for found in direct],
        "classes": [found.name for found in result.classes],
        "class_ids": [found.id for found in result.classes],
        "components": [
            f"{part.smiles}: {'; '.join(found.name for found in part.classes if found.direct)}"
            for part in result.components
        ],
        "notes": result.notes,
    }


def flat_cells(result: Result) -> dict[str, str | None]:
    """As `listed_cells`, with each list joined into text."""
    return {
        name: LIST_SEPARATOR.join(cell) if isinstance(cell, list) else cell
        for name, cell in listed_cells(result).items()
    }


@dataclass(frozen=True)
class Layout:
    """The user's columns over all inputs; see `Input`. `stamp` identifies a Dask partition."""

    columns: tuple[str, ...] = ()
    unlisted: tuple[str, ...] = ()
    types: Mapping[str, Any] = field(default_factory=dict)
    stamp: str = ""

    @classmethod
    def of(cls, inputs: Sequence[Input], stamp: str = "") -> "Layout":
        """A column keeps its type only if all inputs that have it agree."""
        kinds: dict[str, set[Any]] = {}
        for one in inputs:
            for name in one.columns():
                kinds.setdefault(name, set()).add(one.types.get(name))
        types = {name: next(iter(found)) for name, found in kinds.items() if len(found) == 1}
        unlisted = sorted({name for one in inputs for name in one.unlisted})
        typed = {name: kind for name, kind in types.items() if kind is not None}
        return cls(tuple(kinds), tuple(unlisted), typed, stamp)

    def free_name(self, name: str) -> str:
        """One of molkind's columns, with a prefix if the user has a column of that name."""
        while any(column.lower() == name for column in self.columns):
            name = f"molkind_{name}"
        return name

    @property
    def flat_header(self) -> list[str]:
        """The columns of a flat table."""
        return [*self.columns, *map(self.free_name, (*self.unlisted, *flat_cells(Result())))]

    def flat_row(self, answer: Answer) -> list[Any]:
        """The cells below `flat_header`."""
        record, result = answer
        return [*self.own_cells(record), *self.unlisted_cells(result), *flat_cells(result).values()]

    def own_cells(self, record: Record) -> list[Any]:
        """The user's cells."""
        return list(map(record.cells.get, self.columns))

    def unlisted_cells(self, result: Result) -> list[str | None]:
        """The id and the input, where the user's columns lack them."""
        return [getattr(result, name) for name in self.unlisted]


class Format(ABC):
    """Writes in two steps: workers encode chunks, and the main process joins the pieces.

    A long run keeps its pieces on disk, so every format can resume. Instances are pickled.
    """

    # Finding an SDF's columns takes a pass over the file, so `layout` is empty unless this is set.
    needs_columns: ClassVar[bool] = False

    def __init__(self, layout: Layout) -> None:
        self.layout = layout

    @abstractmethod
    def encode(self, answers: Sequence[Answer]) -> bytes:
        """The piece for some consecutive records."""

    def assemble(self, pieces: Iterable[bytes], out: IO[bytes]) -> None:
        """Write the whole output from all pieces, in order."""
        for piece in pieces:
            out.write(piece)
            out.flush()
