"""Reads tables as users save them: any separator, a title above the header, blank rows."""

import csv
import re
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

from molkind.base.errors import MolkindError
from molkind.base.notation import MAX_TEXT_LENGTH
from molkind.batch.reading.sources import Source

SEPARATORS = "\t,;|"
_HEADER_SEARCH_ROWS = 100
csv.field_size_limit(max(csv.field_size_limit(), 2 * MAX_TEXT_LENGTH))

Line = tuple[int, Sequence[Any]]
# How surely a cell is the name of a column that the caller looks for; 0 if it is not.
Recogniser = Callable[[str], int]


class NoHeaderError(MolkindError):
    """No row near the top names a column that was looked for."""


class Row(NamedTuple):
    """Cells by column. Cells beyond the header are joined to the last, and set `overflows`."""

    number: int
    cells: dict[str, Any]
    overflows: bool = False


@dataclass(frozen=True)
class Table:
    """Cells of a text file are strings; those of xlsx and Parquet keep their types.

    `types` holds the Arrow types of a Parquet file.
    """

    name: str
    columns: list[str]
    rows: Callable[[], Iterator[Row]]
    types: Mapping[str, Any] = field(default_factory=dict)

    def find(self, *names: str) -> str | None:
        """The column with the first of these names that any has, in any case and punctuation."""
        return find_column(self.columns, *names)

    def require(self, *names: str) -> str:
        """As `find`, or an error that lists the columns."""
        if (column := self.find(*names)) is None:
            raise MolkindError(no_column_message(self.name, names[0], self.columns))
        return column


def plain(name: str) -> str:
    """A column's name without letter case, spaces or punctuation."""
    return re.sub(r"[\W_]+", "", name.casefold())


def text_of(cell: Any) -> str:
    """A cell as trimmed text; empty if it is missing."""
    return "" if cell is None else str(cell).strip()


def find_column(columns: Sequence[str], *names: str) -> str | None:
    """See `Table.find`."""
    for name in names:
        alike = (column for column in columns if plain(column) == plain(name))
        if found := name if name in columns else next(alike, None):
            return found
    return None


def no_column_message(source: str, wanted: str, columns: Iterable[str]) -> str:
    """Says which columns there are in place of the wanted one."""
    listed = ", ".join(repr(column[:60]) for column in islice(columns, 40))
    return f"{source} has no {wanted} column. Its columns are: {listed or 'none'}"


def is_binary_table(source: Source) -> bool:
    """Whether the source is a workbook or a Parquet file."""
    return source.head.startswith((b"PK\3\4", b"PAR1"))


def read_table(
    source: Source,
    expected: Sequence[str] | Recogniser,
    *,
    sheet: str | None = None,
    keep_empty: bool = False,
) -> Table:
    """Open CSV, TSV, xlsx or Parquet. The header is the row that has an `expected` column.

    With `keep_empty`, a line of separators and nothing else counts as a row.
    """
    recognise = expected if callable(expected) else _one_of(expected)
    if source.head.startswith(b"PAR1"):
        return _parquet_table(source)
    found: list[Table] = []
    if is_binary_table(source):
        heads = _sheet_heads(source, sheet)
        named = {name: best for name in heads if (best := _header(heads[name], recognise))}
        if len(named) > 1:
            raise MolkindError(
                f"{source.name} has several sheets that could be meant: "
                f"{', '.join(map(repr, named))}. Choose one with --sheet"
            )
        found = [table_from(source.name, _sheet(source, name), named[name][1]) for name in named]
    else:
        heads = {mark: head_rows(source, mark) for mark in SEPARATORS}
        ranked = {mark: best for mark in heads if (best := _header(heads[mark], recognise))}
        if ranked:
            mark = max(ranked, key=lambda mark: ranked[mark][0])
            lines = delimited(source, mark, keep_empty)
            found = [table_from(source.name, lines, ranked[mark][1], mark)]
    if found:
        return found[0]
    widest = max((cells for head in heads.values() for _, cells in head[:5]), key=len, default=())
    wanted = "structure" if callable(expected) else repr(expected[0])
    raise NoHeaderError(no_column_message(source.name, wanted, filter(None, map(text_of, widest))))


def table_from(
    name: str, lines: Callable[[], Iterable[Line]], header: Line, separator: str = " "
) -> Table:
    """The table of the lines below the header, less any that repeat it."""
    start, heading = header
    columns = _distinct(heading)
    width = len(columns)

    def rows() -> Iterator[Row]:
        for number, cells in lines():
            if number > start and cells != heading:
                beyond = any(map(text_of, cells[width:]))
                if beyond:
                    rest = ("" if cell is None else str(cell) for cell in cells[width - 1 :])
                    cells = [*cells[: width - 1], separator.join(rest)]
                padded = [*cells[:width], *[None] * (width - len(cells))]
                yield Row(number, dict(zip(columns, padded, strict=True)), beyond)

    return Table(name, columns, rows)


def delimited(
    source: Source, separator: str, keep_empty: bool = False
) -> Callable[[], Iterator[Line]]:
    """The rows of a text file that are not blank."""
    return lambda: _split(source.lines(), separator, keep_empty)


def head_rows(source: Source, separator: str) -> list[Line]:
    """The first rows of a text file that are not blank."""
    lines = (line + "\n" for line in source.head_text.split("\n"))
    return list(islice(_split(lines, separator), _HEADER_SEARCH_ROWS))


def _split(lines: Iterator[str], separator: str, keep_empty: bool = False) -> Iterator[Line]:
    """A quoted cell may span lines, but a stray quotation mark must not swallow later rows."""
    taken: list[str] = []
    put_back: deque[str] = deque()

    def feed() -> Iterator[str]:
        while line := put_back.popleft() if put_back else next(lines, ""):
            taken.append(line)
            yield line

    number = 1
    while True:
        try:
            for cells in csv.reader(
                feed(), delimiter=separator, skipinitialspace=True, strict=True
            ):
                if any(map(str.strip, cells)) or (keep_empty and len(cells) > 1):
                    yield number, cells
                number += len(taken)
                taken.clear()
            return
        except csv.Error:
            first, *others = taken
            line = first.rstrip("\n")
            lenient = csv.reader([line], delimiter=separator, skipinitialspace=True)
            yield number, line.split(separator) if line.count('"') % 2 else next(lenient)
            put_back.extendleft(reversed(others))
            number += 1
            taken.clear()


def _one_of(names: Sequence[str]) -> Recogniser:
    wanted = set(map(plain, names))
    return lambda cell: plain(cell) in wanted


def _header(head: list[Line], recognise: Recogniser) -> tuple[tuple[int, ...], Line] | None:
    """The likeliest header, and a rank for it. A title is narrower than the rows below it."""
    usual_widths = [width for width, _ in Counter(len(cells) for _, cells in head).most_common(1)]
    ranked = []
    for number, cells in head:
        names = list(filter(None, map(text_of, cells)))
        if score := max((recognise(name) for name in names if len(name) < 100), default=0):
            rank = (score, len(names) > 1, len(cells) in usual_widths, -number, len(names))
            ranked.append((rank, (number, cells)))
    return max(ranked, key=lambda pair: pair[0], default=None)


def _distinct(heading: Sequence[Any]) -> list[str]:
    columns: dict[str, None] = {}
    for position, cell in enumerate(heading, 1):
        name = text_of(cell) or f"column {position}"
        while name in columns:
            name = f"{name} ({position})"
        columns[name] = None
    return list(columns)


@contextmanager
def _seekable(source: Source, kind: str) -> Iterator[Any]:
    source.keep()
    with source.open() as stream:
        try:
            yield stream
        except MolkindError:
            raise
        except Exception as error:  # These libraries raise many types for a damaged file.
            raise MolkindError(f"cannot read {source.name} as {kind}: {error}") from error


@contextmanager
def _worksheets(source: Source) -> Iterator[dict[str, Any]]:
    from openpyxl import load_workbook

    with _seekable(source, "an xlsx workbook") as stream:
        book = load_workbook(stream, read_only=True, data_only=True)
        yield {sheet.title: sheet for sheet in book.worksheets}


def _sheet_lines(sheet: Any) -> Iterator[Line]:
    sheet.reset_dimensions()  # Some programs state a size that would cut rows off.
    return ((n, cells) for n, cells in enumerate(sheet.values, 1) if any(map(text_of, cells)))


def _sheet_heads(source: Source, chosen: str | None) -> dict[str, list[Line]]:
    with _worksheets(source) as sheets:
        names = [name for name in sheets if sheets[name].sheet_state == "visible"]
        if chosen is not None:
            if (name := find_column(list(sheets), chosen)) is None:
                raise MolkindError(f"{source.name} has no sheet {chosen!r}: {', '.join(sheets)}")
            names = [name]
        return {n: list(islice(_sheet_lines(sheets[n]), _HEADER_SEARCH_ROWS)) for n in names}


def _sheet(source: Source, name: str) -> Callable[[], Iterator[Line]]:
    def lines() -> Iterator[Line]:
        with _worksheets(source) as sheets:
            yield from _sheet_lines(sheets[name])

    return lines


def _parquet_table(source: Source) -> Table:
    from pyarrow.parquet import ParquetFile

    def rows() -> Iterator[Row]:
        with _seekable(source, "Parquet") as stream:
            file = ParquetFile(stream, buffer_size=1 << 16, pre_buffer=False)
            batches = file.iter_batches(1024, use_threads=False)
            cells = (row for batch in batches for row in batch.to_pylist())
            yield from (Row(number, row) for number, row in enumerate(cells, 1))

    with _seekable(source, "Parquet") as stream:
        types = {column.name: column.type for column in ParquetFile(stream).schema_arrow}
    return Table(source.name, list(types), rows, types)
