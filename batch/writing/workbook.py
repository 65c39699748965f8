"""The answers as a workbook for a colleague."""

import datetime
import math
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import IO, Any

import msgspec

from molkind.batch.reading.columns import header_score, id_column, name_column
from molkind.batch.records import Reading
from molkind.batch.writing.format import Answer, Format, Layout, leading_cells
from molkind.batch.writing.table_writers import write_xlsx
from molkind.ensemble.result import Result

# Not "007" or "1E5", which are labels, nor more digits than Excel keeps of a whole number.
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,14}")
_DECIMAL = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+([eE][+-]?[0-9]{1,2})?|[eE][+-][0-9]{1,2})")
_MOST_FROZEN_COLUMNS = 3


class _Date(msgspec.Struct):
    value: datetime.datetime


_Cell = str | bool | int | float | _Date | None
_PIECE = msgspec.json.Decoder(list[list[_Cell]])


class Xlsx(Format):
    """As CSV, but the kind and levels stand beside the name, and numbers are numbers."""

    needs_columns = True

    def __init__(self, layout: Layout) -> None:
        super().__init__(layout)
        columns, own = layout.columns, len(layout.columns)
        label = id_column(columns, Reading())
        name = name_column(columns) or label
        name = name or next((one for one in columns if header_score(one, Reading())), None)
        self._numeric = [
            column not in (name, label) and column not in layout.types for column in columns
        ]
        added = own + len(layout.unlisted)
        leading = range(added, added + len(leading_cells(Result())))
        first = range(columns.index(name) + 1) if name else range(own, added)
        self._names_end = len(first)
        self._order = list(dict.fromkeys([*first, *leading, *range(len(layout.flat_header))]))

    def encode(self, answers: Sequence[Answer]) -> bytes:
        rows = []
        for answer in answers:
            row = self.layout.flat_row(answer)
            row[: len(self._numeric)] = map(_cell, row, self._numeric)
            rows.append([row[at] for at in self._order])
        return msgspec.json.encode(rows)

    def assemble(self, pieces: Iterable[bytes], out: IO[bytes]) -> None:
        header = self.layout.flat_header
        rows = (
            [cell.value if isinstance(cell, _Date) else cell for cell in row]
            for piece in pieces
            for row in _PIECE.decode(piece)
        )
        frozen = self._names_end if self._names_end <= _MOST_FROZEN_COLUMNS else 0
        write_xlsx([header[at] for at in self._order], rows, out, frozen)


def _cell(value: Any, may_be_number: bool) -> _Cell:
    if isinstance(value, str):
        if may_be_number and _INTEGER.fullmatch(value):
            return int(value)
        return float(value) if may_be_number and _DECIMAL.fullmatch(value) else str(value)
    if isinstance(value, datetime.date):
        return _Date(datetime.datetime.fromisoformat(value.isoformat()))
    if isinstance(value, float | Decimal):
        return str(value) if math.isinf(value) else float(value)
    return value if value is None or isinstance(value, int) else str(value)
