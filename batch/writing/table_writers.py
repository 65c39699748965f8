"""Writes tables. A spreadsheet that opens one never takes a cell for a formula."""

import codecs
import csv
import datetime
import io
import math
import re
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from functools import partial
from itertools import chain, islice
from typing import IO, Any

import orjson

from molkind.base.errors import MolkindError

Rows = Iterable[Sequence[Any]]
TableWriter = Callable[[Sequence[str], Rows, IO[bytes]], None]

_SHEET_ROWS = 1_048_576
_SHEET_COLUMNS = 16_384
_SHEET_CELL_LENGTH = 32_767
_CUT = " [cut]"
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
_NUMBER_OR_DASH = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d+)?%?|[+-]")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_COLUMN_WIDTHS = (10, 40)
_ROWS_MEASURED = 200


def printable(text: str) -> str:
    """The text on one line, with nothing that a terminal would act on."""
    return _CONTROL.sub(lambda found: " " if found[0].isspace() else ascii(found[0])[1:-1], text)


def json_line(value: Any) -> bytes:
    """One line of JSON Lines."""
    return orjson.dumps(value, default=str, option=orjson.OPT_APPEND_NEWLINE)


def delimited_rows(rows: Rows, separator: str) -> bytes:
    """Rows of CSV or TSV. Text that would be a formula gets an apostrophe in front."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(
        map(_not_a_formula, row) for row in rows
    )
    return text.getvalue().encode()


def _not_a_formula(cell: Any) -> Any:
    if not isinstance(cell, str):
        return cell
    if _FORMULA.match(cell) and not _NUMBER_OR_DASH.fullmatch(cell):
        cell = "'" + cell
    # Python quotes a cell only for the line end that it writes itself.
    return cell.replace("\r\n", "\n").replace("\r", "\n") if "\r" in cell else cell


def _write_delimited(columns: Sequence[str], rows: Rows, out: IO[bytes], separator: str) -> None:
    for row in chain([columns], rows):
        out.write(delimited_rows([row], separator))


def _write_excel_csv(columns: Sequence[str], rows: Rows, out: IO[bytes]) -> None:
    """Excel takes a CSV for UTF-8 only if it starts with a byte-order mark."""
    out.write(codecs.BOM_UTF8)
    _write_delimited(columns, rows, out, ",")


def _write_jsonl(columns: Sequence[str], rows: Rows, out: IO[bytes]) -> None:
    for row in rows:
        out.write(json_line(dict(zip(columns, row, strict=True))))


def _write_aligned(columns: Sequence[str], rows: Rows, out: IO[bytes]) -> None:
    lines = [
        ["" if cell is None else printable(str(cell)) for cell in row] for row in (columns, *rows)
    ]
    widths = [min(60, max(map(len, cells))) for cells in zip(*lines, strict=True)]
    for line in lines:
        out.write("  ".join(map(str.ljust, line, widths)).rstrip().encode() + b"\n")


def write_xlsx(columns: Sequence[str], rows: Rows, out: IO[bytes], frozen_columns: int = 0) -> None:
    """The header is frozen, and has filters. Rows that do not fit on a sheet go on to the next."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    if len(columns) > _SHEET_COLUMNS:
        raise MolkindError(f"a workbook cannot hold {len(columns):,} columns: write CSV instead")

    def cell(value: Any) -> Any:
        if _fits_a_sheet(value):
            return value
        text = _NOT_IN_XML.sub(lambda found: printable(found[0]), str(value))
        if len(text) > _SHEET_CELL_LENGTH:
            text = text[: _SHEET_CELL_LENGTH - len(_CUT)] + _CUT
        written = WriteOnlyCell(sheet, text)
        written.data_type = "s"
        return written

    book = Workbook(write_only=True)
    left = iter(rows)
    while (
        first := list(islice(left, min(_ROWS_MEASURED, _SHEET_ROWS - 1)))
    ) or not book.sheetnames:
        sheet = book.create_sheet()
        sheet.freeze_panes = f"{get_column_letter(frozen_columns + 1)}2"
        for position, texts in enumerate(zip(columns, *first, strict=True), 1):
            longest = max(len(str(text or "")) for text in texts) + 3  # Room for the filter.
            width = min(max(longest, _COLUMN_WIDTHS[0]), _COLUMN_WIDTHS[1])
            sheet.column_dimensions[get_column_letter(position)].width = width
        header = list(map(cell, columns))
        for heading in header:
            heading.font = Font(bold=True)
        sheet.append(header)
        last = 1
        for row in islice(chain(first, left), _SHEET_ROWS - 1):
            sheet.append(list(map(cell, row)))
            last += 1
        sheet.auto_filter.ref = f"A1:{get_column_letter(len(columns))}{last}"
    book.save(out)


def _fits_a_sheet(value: Any) -> bool:
    """Excel keeps 15 digits of a number, and knows no time zones."""
    if isinstance(value, int):
        return abs(value) < 10**15
    if isinstance(value, float | Decimal):
        return math.isfinite(value)
    return value is None or (isinstance(value, datetime.date) and not getattr(value, "tzinfo", 0))


def _write_parquet(columns: Sequence[str], rows: Rows, out: IO[bytes]) -> None:
    import pyarrow
    from pyarrow import parquet

    listed = list(rows)
    arrays = [pyarrow.array([row[at] for row in listed]) for at in range(len(columns))]
    parquet.write_table(pyarrow.table(arrays, names=list(columns)), out)


TABLE_WRITERS: dict[str, TableWriter] = {
    "text": _write_aligned,
    "jsonl": _write_jsonl,
    "csv": partial(_write_delimited, separator=","),
    "excel-csv": _write_excel_csv,
    "tsv": partial(_write_delimited, separator="\t"),
    "xlsx": write_xlsx,
    "parquet": _write_parquet,
}
