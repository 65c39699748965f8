"""Reads a column of scores, p-values or fold changes from a table's records."""

import math
import re
import unicodedata
from collections.abc import Sequence

from molkind.base.errors import MolkindError
from molkind.batch.records import MISSING, Record

_THOUSANDS = re.compile(r"[<>]?[+-]?[1-9]\d{0,2},\d{3}")
_NO_VALUE = MISSING | {"nd", "n.d.", "#div/0!", "#value!", "#num!"}


def column_values(records: Sequence[Record], column: str) -> list[float | None]:
    """Each record's number, or None where it has none. The name may be in any letter case."""
    names = list(dict.fromkeys(name for record in records for name in record.cells))
    matching = [column] if column in names else [n for n in names if _same(n, column)]
    if len(matching) != 1:
        found = f"Its columns are: {', '.join(names)}" if names else "It has no columns"
        raise MolkindError(f"the table has no one column named {column!r}. {found}.")
    cells = (record.cells.get(matching[0]) for record in records)
    texts = ["" if cell is None else _tidied(str(cell)) for cell in cells]
    commas = [(record, text) for record, text in zip(records, texts, strict=True) if "," in text]
    if commas and all(_THOUSANDS.fullmatch(text) for _, text in commas):
        record, text = commas[0]
        raise MolkindError(
            f"{record.place}: the comma in {text} may mark decimals or thousands. "
            f"Write {column} with a decimal point, and with no thousands separator."
        )
    return [_number(text, record, column) for record, text in zip(records, texts, strict=True)]


def _same(first: str, second: str) -> bool:
    return first.strip().casefold() == second.strip().casefold()


def _tidied(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).split()).replace("\N{MINUS SIGN}", "-")


def _number(text: str, record: Record, column: str) -> float | None:
    """A bound such as <0.001 ranks just beyond the number itself."""
    if text.lower() in _NO_VALUE:
        return None
    beyond = {"<": -math.inf, ">": math.inf}.get(text[0])
    try:
        value = float(text[1 if beyond else 0 :].replace(",", "."))
    except ValueError:
        raise MolkindError(f"{record.place}: {text!r} in {column} is not a number") from None
    return math.nextafter(value, beyond) if beyond else value
