"""Reads the two binary kinds of table: xlsx workbooks and Parquet files."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from molkind.base.errors import MolkindError
from molkind.batch.reading.cells import Formula, Line, filled, plain
from molkind.batch.reading.errors import DamagedFileError, NoColumnError
from molkind.batch.reading.sources import Source


class Sheet:
    """One sheet of a workbook, read as it is asked for."""

    def __init__(self, source: Source, name: str) -> None:
        self._source = source
        self._name = name
        self.width = 0
        self._has_formulas = False
        # A note may stand far to the right of the header, in any row.
        with _worksheets(source, formulas=True) as sheets:
            for row in sheets[name].rows:
                used = [cell for cell in row if cell.value is not None]
                self.width = max(self.width, used[-1].column if used else 0)
                self._has_formulas |= any(cell.data_type == "f" for cell in used)

    def lines(self) -> Iterator[Line]:
        """The rows that are not blank."""
        with _worksheets(self._source) as sheets:
            sheet = sheets[self._name]
            yield from _numbered(self._with_formulas(sheet) if self._has_formulas else sheet.values)

    def _with_formulas(self, stored: Any) -> Iterator[list[Any]]:
        """A workbook that a script wrote holds formulas, but not their values."""
        with _worksheets(self._source, formulas=True) as sheets:
            for values, formulas in zip(stored.rows, sheets[self._name].rows, strict=True):
                yield [
                    Formula(getattr(formula.value, "text", formula.value))
                    if formula.data_type == "f" and cell.value is None and cell.data_type == "n"
                    else cell.value
                    for cell, formula in zip(values, formulas, strict=True)
                ]


def sheet_heads(source: Source, chosen: str | None, rows: int) -> dict[str, list[Line]]:
    """The first rows of the chosen sheet, or else of each visible sheet."""
    with _worksheets(source) as sheets:
        names = [name for name in sheets if sheets[name].sheet_state == "visible"]
        if chosen is not None:
            alike = [name for name in sheets if plain(name) == plain(chosen)]
            if not (names := [chosen] if chosen in sheets else alike[:1]):
                message = f"{source.name} has no sheet {chosen!r}: {', '.join(sheets)}"
                raise NoColumnError(message, "sheet", sheets)
        return {name: list(islice(_numbered(sheets[name].values), rows)) for name in names}


def parquet_types(source: Source) -> dict[str, Any]:
    """The Arrow type of each column."""
    from pyarrow.parquet import ParquetFile

    with _seekable(source, "Parquet") as stream:
        return {column.name: column.type for column in ParquetFile(stream).schema_arrow}


def parquet_rows(source: Source) -> Iterator[dict[str, Any]]:
    """Each row's cells by column."""
    from pyarrow.parquet import ParquetFile

    with _seekable(source, "Parquet") as stream:
        file = ParquetFile(stream, buffer_size=1 << 16, pre_buffer=False)
        for batch in file.iter_batches(1024, use_threads=False):
            yield from batch.to_pylist()


def _numbered(rows: Iterator[Any]) -> Iterator[Line]:
    return ((number, cells) for number, cells in enumerate(rows, 1) if filled(cells))


@contextmanager
def _worksheets(source: Source, formulas: bool = False) -> Iterator[dict[str, Any]]:
    from openpyxl import load_workbook

    with _seekable(source, "an xlsx workbook") as stream:
        with warnings.catch_warnings(action="ignore"):  # They are about styles.
            book = load_workbook(stream, read_only=True, data_only=not formulas)
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # Some programs state a size that would cut rows off.
        yield {sheet.title: sheet for sheet in book.worksheets}


@contextmanager
def _seekable(source: Source, kind: str) -> Iterator[Any]:
    source.keep()
    with source.open() as stream:
        try:
            yield stream
        except MolkindError:
            raise
        except Exception as error:  # These libraries raise many types for a damaged file.
            raise DamagedFileError(f"cannot read {source.name} as {kind}: {error}") from error
