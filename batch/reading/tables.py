"""Reads tables as users save them: any separator, a title above the header, blank rows."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

from molkind.batch.reading import workbooks
from molkind.batch.reading.cells import Line, filled, plain, text_of
from molkind.batch.reading.delimited import SEPARATORS, SPACES, split_rows
from molkind.batch.reading.errors import EmptyFileError, UnreadFormatError, no_column
from molkind.batch.reading.layouts import Layout, Recogniser, best_sheet
from molkind.batch.reading.sources import Source
from molkind.batch.reading.unread import refuse_unread_text

HEAD_ROWS = 100
# An InChI holds commas and semicolons, lipid shorthand a semicolon, and CXSMILES bars.
_WITHIN_A_MOLECULE = {",": "^InChI=", ";": r"^InChI=|:\d\S*;\d?O", "|": r" \|\S"}


class Row(NamedTuple):
    """Cells by column. Cells beyond the header are joined to the last.

    `overflows` then holds all the row's cells as they were cut.
    """

    number: int
    cells: dict[str, Any]
    overflows: Sequence[Any] = ()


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
            raise no_column(self.name, names[0], self.columns)
        return column


def find_column(columns: Sequence[str], *names: str) -> str | None:
    """See `Table.find`."""
    for name in names:
        alike = (column for column in columns if plain(column) == plain(name))
        if found := name if name in columns else next(alike, None):
            return found
    return None


def is_binary_table(source: Source) -> bool:
    """Whether the source, or an archive's member, is a workbook or a Parquet file."""
    return source.is_zip or is_parquet(source)


def is_parquet(source: Source) -> bool:
    """Such a file states its columns, so it has no layout to decide."""
    return source.head.startswith(b"PAR1")


def read_table(
    source: Source, expected: Sequence[str] | Recogniser, *, sheet: str | None = None
) -> Table:
    """Open CSV, TSV, xlsx or Parquet. The header is the row that has an `expected` column."""
    source, *others = source.members()
    if others:
        raise UnreadFormatError(f"{source.name} is one of several files in its archive")
    if is_parquet(source):
        return parquet_table(source)
    if not source.is_zip:
        refuse_unread_text(source.name, source.head_text)
    layout = best_layout(source, expected if callable(expected) else _one_of(expected), sheet)
    if layout.header is None:
        wanted = "structure" if callable(expected) else repr(expected[0])
        raise no_column(source.name, wanted, filter(None, layout.first_full_row))
    return laid_out(source, layout, layout.header.line)


def best_layout(source: Source, recognise: Recogniser, sheet: str | None = None) -> Layout:
    """The layout of a workbook or a text file. Its name is the sheet's, or the separator."""
    if source.is_zip:
        heads = workbooks.sheet_heads(source, sheet, HEAD_ROWS)
        sheets = [Layout(name, head, recognise) for name, head in heads.items() if head]
        if not sheets:
            raise EmptyFileError(f"{source.name} is empty")
        return best_sheet(source.name, sheets)
    lines = [line + "\n" for line in source.head_text.split("\n")]
    layouts = [
        Layout(mark, list(islice(split_rows(iter(lines), mark), HEAD_ROWS)), recognise)
        for mark in SEPARATORS
    ]
    if not all(layout.head for layout in layouts):
        raise EmptyFileError(f"{source.name} is empty")
    credible = [layout for layout in layouts if _is_credible(layout, layouts, source.head_text)]
    return max(credible, key=lambda layout: layout.rank)


def _is_credible(layout: Layout, rivals: Sequence[Layout], text: str) -> bool:
    """Whether the separator is more than a part of the names and structures."""
    if layout.name != SPACES:
        within = _WITHIN_A_MOLECULE.get(layout.name)
        return bool(layout.header or not within or not re.search(within, text, re.MULTILINE))
    headers = (one.header for one in rivals if one.header and one is not layout)
    if any(len(cells) > 1 and (found.borne_out or found.fits) for found, (_, cells) in headers):
        return False
    return bool(layout.header.evidence.borne_out if layout.header else layout.molecule_columns)


def laid_out(source: Source, layout: Layout, header: Line, keep_empty: bool = False) -> Table:
    """The table below this header. With `keep_empty`, a line of bare separators is a row."""
    if source.is_zip:
        sheet = workbooks.Sheet(source, layout.name)
        return table_from(source.name, sheet.lines, header, width=sheet.width)
    return table_from(
        source.name,
        lambda: split_rows(source.lines(), layout.name, keep_empty),
        header,
        separator=layout.name,
    )


def table_from(
    name: str,
    lines: Callable[[], Iterable[Line]],
    header: Line,
    *,
    separator: str = "\t",
    width: int = 0,
) -> Table:
    """The table of the lines below the header, less any that repeat it."""
    start, heading = header
    width = width or len(heading)

    def padded(cells: Sequence[Any]) -> list[Any]:
        return [*cells[:width], *[None] * (width - len(cells))]

    heading = padded(heading)
    columns = _distinct(heading)

    def rows() -> Iterator[Row]:
        for number, cells in lines():
            fitted = padded(cells)
            if number <= start or fitted == heading:
                continue
            overflows = cells if len(cells) > width and filled(cells[width:]) else ()
            if overflows:
                fitted[-1] = separator.join(cells[width - 1 :])
            yield Row(number, dict(zip(columns, fitted, strict=True)), overflows)

    return Table(name, columns, rows)


def parquet_table(source: Source) -> Table:
    """A Parquet file, with its types."""
    types = workbooks.parquet_types(source)

    def rows() -> Iterator[Row]:
        return (Row(*numbered) for numbered in enumerate(workbooks.parquet_rows(source), 1))

    return Table(source.name, list(types), rows, types)


def _one_of(names: Sequence[str]) -> Recogniser:
    wanted = set(map(plain, names))
    return lambda cell: plain(cell) in wanted


def _distinct(heading: Sequence[Any]) -> list[str]:
    columns: dict[str, None] = {}
    for position, cell in enumerate(heading, 1):
        name = text_of(cell) or f"column {position}"
        while name in columns:
            name = f"{name} ({position})"
        columns[name] = None
    return list(columns)
