"""Reads the formats whose records are named fields: JSON, MGF, MSP and MassBank."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import islice
from typing import Any

import orjson

from molkind.batch.reading.columns import Choice, check_named_columns, choose
from molkind.batch.reading.errors import (
    DamagedFileError,
    EmptyFileError,
    UnreadFormatError,
    no_column,
)
from molkind.batch.reading.sources import Source, without_fences
from molkind.batch.records import Input, Reading, Record

MAX_JSON_CHARACTERS = 500 << 20
# The field of a JSON record that is only a string.
_BARE = "input"
_RECORDS_TO_CHECK = 1000
# MoNA keeps the structure among its comments, and Golm among its synonyms.
_TUCKED_AWAY = re.compile(r'\b(SMILES|InChIKey|InChI)(?::|=)[ \t]*([^\s"]+)', re.IGNORECASE)
_HIDING_PLACES = re.compile("comments?|synon(yms?)?|notes?", re.IGNORECASE)
_MASSBANK_NAMES = {"CH$IUPAC": "InChI", "CH$SMILES": "SMILES", "CH$NAME": "Name"}

# Where each record is, such as "line 7", and its fields.
Fields = Iterator[tuple[str, dict[str, Any]]]


def fields_input(source: Source, reading: Reading) -> Input | None:
    """The input, if the source is in one of these formats."""
    if (fields := _reader(source)) is None:
        return None
    source.keep()

    def choice(cells: dict[str, Any]) -> Choice:
        is_bare = list(cells) == [_BARE]
        settled = replace(reading, structure_column=_BARE) if is_bare else reading
        return choose(source.name, tuple(cells), settled)

    def records() -> Iterator[Record]:
        for where, cells in fields(source):
            yield choice(cells).record(cells, f"{source.name}, {where}")

    first = [cells for _, cells in islice(fields(source), _RECORDS_TO_CHECK)]
    if not first:
        raise EmptyFileError(f"{source.name} is empty: it holds no records")
    keys = list({key: None for cells in first for key in cells})
    check_named_columns(source.name, keys, reading)
    if fields is _json_fields and not any(choice(cells).columns for cells in first):
        raise no_column(source.name, "structure or name", keys, "structure_column")
    return Input(records, cache(partial(keys_of, records)))


def keys_of(records: Callable[[], Iterable[Record]]) -> list[str]:
    """The names of all the records' cells, in the order in which they first appear."""
    return list({key: None for record in records() for key in record.cells})


def gathered(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    """The values of a repeated field get a line each."""
    values: dict[str, list[str]] = {}
    for key, value in pairs:
        values.setdefault(key, []).append(value)
    return {key: "\n".join(listed) for key, listed in values.items()}


def _reader(source: Source) -> Callable[[Source], Fields] | None:
    head = source.head_text
    first_line = re.sub(r"\A(\s|#.*)*+", "", head).partition("\n")[0]
    if re.match(r'(\s|//.*)*+(\[\s*[{"\]]|\{\s*["}])', head):
        return _json_fields
    if source.suffix == ".mgf" or re.search(r"(?im)^ *BEGIN IONS\s*$", head):
        return _mgf_fields
    if first_line.startswith("ACCESSION:") and "\nCH$" in head:
        return _massbank_fields
    if source.suffix == ".msp" or (":" in first_line and re.search(r"(?im)^Num ?Peaks *:", head)):
        return _msp_fields
    return None


def _json_fields(source: Source) -> Fields:
    """A list of records, an object that holds one such list, or JSON Lines."""
    if re.match(r"\s*\{.*\}\s*\n\s*\{", source.head_text):
        lines = (pair for pair in enumerate(source.lines(), 1) if pair[1].strip())
        items = ((f"line {number}", _parsed(source, line, number)) for number, line in lines)
    else:
        with source.text() as stream:
            text = stream.read(MAX_JSON_CHARACTERS + 1)
        if len(text) > MAX_JSON_CHARACTERS:
            raise UnreadFormatError(
                f"{source.name} is JSON of more than {MAX_JSON_CHARACTERS >> 20} MB. "
                "Save it as JSON Lines, which has no limit"
            )
        listed = enumerate(_json_list(_parsed(source, without_fences(text), 1)), 1)
        items = ((f"record {number}", item) for number, item in listed)
    for where, item in items:
        try:
            orjson.dumps(item)
        except orjson.JSONEncodeError as error:
            raise DamagedFileError(f"cannot read {source.name}, {where}: {error}") from error
        yield where, dict(_flattened(item)) if isinstance(item, dict) else {_BARE: item}


def _parsed(source: Source, text: str, first_line: int) -> Any:
    try:
        return json.loads(text, parse_constant=lambda name: None)  # pandas and GNPS write NaN.
    except (ValueError, RecursionError) as error:
        line = first_line + getattr(error, "lineno", 1) - 1
        cause = getattr(error, "msg", error)
        raise DamagedFileError(f"{source.name}, line {line}: invalid JSON: {cause}") from error


def _json_list(value: Any) -> list[Any]:
    """Services wrap the list, as PubChem does in "PropertyTable" and then "Properties"."""
    if isinstance(value, list):
        return value
    if chosen := choose("", tuple(value), Reading()).structures:
        return _transposed(value) if isinstance(value[chosen[0]], list | dict) else [value]
    inner = [one for one in value.values() if isinstance(one, list) and one]
    lists = [one for one in inner if isinstance(one[0], dict)] or inner
    if len(lists) == 1:
        return lists[0]
    if len(value) == 1 and isinstance(only := next(iter(value.values())), dict):
        return _json_list(only)
    return [value] if value else []


def _transposed(columns: dict[str, Any]) -> list[dict[str, Any]]:
    """The rows of a table that is stored by column, as pandas stores it by default."""
    rows: dict[object, dict[str, Any]] = {}
    for name, cells in columns.items():
        if isinstance(cells, list | dict):
            for key, cell in cells.items() if isinstance(cells, dict) else enumerate(cells):
                rows.setdefault(str(key), {})[name] = cell
    return list(rows.values())


def _flattened(item: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in item.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _mgf_fields(source: Source) -> Fields:
    start = 0
    pairs: list[tuple[str, str]] = []
    for number, line in enumerate(source.lines(), 1):
        if line[0].isdigit():
            continue
        key, equals, value = line.strip().partition("=")
        if key.upper() == "BEGIN IONS":
            if start:
                yield f"line {start}", _with_tucked_away(pairs)
            start, pairs = number, []
        elif equals and not key.startswith(("#", ";", "!", "/")):
            pairs.append((key.strip(), value.strip()))
    if start:
        yield f"line {start}", _with_tucked_away(pairs)


def _msp_fields(source: Source) -> Fields:
    """A record ends with its peaks or, if it has none, at the next name."""
    start, ended, named, counted = 1, False, False, False
    pairs: list[tuple[str, str]] = []
    for number, line in enumerate(source.lines(), 1):
        key, colon, value = line.strip().partition(":")
        if not colon or not key[:1].isalpha():
            ended = counted
            continue
        kind = key.lower().replace(" ", "").replace("_", "")
        is_name = kind in ("name", "compoundname")
        if ended or (is_name and (counted or (named and kind == "name"))):
            yield f"line {start}", _with_tucked_away(pairs)
            start, ended, named, counted, pairs = number, False, False, False, []
        pairs.append((key.strip(), value.strip()))
        counted, named = counted or kind == "numpeaks", named or kind == "name"
    if pairs:
        yield f"line {start}", _with_tucked_away(pairs)


def _massbank_fields(source: Source) -> Fields:
    start = 1
    pairs: list[tuple[str, str]] = []
    for number, line in enumerate(source.lines(), 1):
        key, colon, value = line.partition(":")
        if key == "ACCESSION" and pairs:
            yield f"line {start}", gathered(pairs)
            start, pairs = number, []
        if colon and key[:1].isalpha() and not key.startswith("PK$"):
            name = _MASSBANK_NAMES.get(key, key)
            is_further_name = name == "Name" and any(known == name for known, _ in pairs)
            pairs.append(("Synon" if is_further_name else name, value.strip()))
    yield f"line {start}", gathered(pairs)


def _with_tucked_away(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    cells = gathered(pairs)
    found = [
        pair
        for key, value in cells.items()
        if _HIDING_PLACES.fullmatch(key)
        for pair in _TUCKED_AWAY.findall(value)
    ]
    present = {key.lower() for key in cells}
    for key, value in found:
        if key.lower() not in present:
            present.add(key.lower())
            cells[key] = f"InChI={value}" if re.match("1S?/", value) else value
    return cells
