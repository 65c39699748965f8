"""Reads the formats whose records are blocks of lines: SDF and molfiles, MGF and MSP.

Records are only cut apart here. RDKit reads them in a worker, where it can be stopped.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import islice

from molkind.base.notation import MAX_TEXT_LENGTH
from molkind.batch.reading.columns import check_named_columns, choose, id_column
from molkind.batch.reading.sources import Source
from molkind.batch.records import TOO_LONG, Input, Reading, Record

_COUNTS_LINE = re.compile(r"^[ \d]{6}.*V[23]000[ \t]*$", re.MULTILINE | re.IGNORECASE)
_NO_ATOMS = re.compile(r"  0  0(?!.*V3000)|.*\n.*\nM  V30 COUNTS 0 ")
_DATA_ITEM = re.compile(r"^>[^<\n]*<(.*)>.*\n((?:.+\n)*?)(?=^\s*$|^>[^<\n]*<|\Z)", re.MULTILINE)
# MoNA keeps the structure among its comments, as "SMILES=...".
_COMMENTED = re.compile(r'"(?:computed )?(SMILES|InChI)=([^"]+)"')
_RECORDS_TO_CHECK = 1000

Fields = Iterator[tuple[int, dict[str, str]]]


def block_input(source: Source, reading: Reading) -> Input | None:
    """The input, if the source is in one of these formats."""
    head = source.head_text
    first_line = head.lstrip().partition("\n")[0]
    in_table = re.search(r'^M  END\s*"', head, re.MULTILINE) and source.suffix != ".sdf"
    looks_like_sdf = _COUNTS_LINE.search(head) or re.search("^M  END", head, re.MULTILINE)
    if source.suffix in (".sdf", ".sd", ".mol") or (looks_like_sdf and not in_table):
        return _input(source, reading, lambda: _molfiles(source, reading), ("id",))
    if source.suffix == ".mgf" or re.search(r"(?im)^BEGIN IONS\s*$", head):
        return _input(source, reading, lambda: _spectra(source, reading, _mgf_fields))
    if source.suffix == ".msp" or (":" in first_line and re.search(r"(?im)^Num ?Peaks:", head)):
        return _input(source, reading, lambda: _spectra(source, reading, _msp_fields))
    return None


def _input(
    source: Source,
    reading: Reading,
    records: Callable[[], Iterator[Record]],
    unlisted: tuple[str, ...] = (),
) -> Input:
    def keys(among: Iterable[Record]) -> list[str]:
        source.keep()
        return list({key: None for record in among for key in record.cells})

    if reading.structure_column or reading.id_column:
        check_named_columns(source.name, keys(islice(records(), _RECORDS_TO_CHECK)), reading)
    return Input(records, cache(lambda: keys(records())), unlisted)


def _molfiles(source: Source, reading: Reading) -> Iterator[Record]:
    lines: list[str] = []
    start, size = 1, 0
    for number, line in enumerate(source.lines(), 1):
        if line.startswith("$$$$"):
            if any(map(str.strip, lines)):
                yield _molfile("".join(lines), source.name, start, reading)
            lines, start, size = [], number + 1, 0
        elif size <= MAX_TEXT_LENGTH:
            lines.append(line)
            size += len(line)
    if any(map(str.strip, lines)):
        yield _molfile("".join(lines) + "\n", source.name, start, reading)


def _molfile(text: str, source: str, line: int, reading: Reading) -> Record:
    place = f"{source}, line {line}"
    title = text.partition("\n")[0].strip()[:1000] or None
    if len(text) > MAX_TEXT_LENGTH:
        return Record(id=title, place=place, error=TOO_LONG)
    block, end, data = text.partition("\nM  END")
    cells = _gathered((key, value.strip()) for key, value in _DATA_ITEM.findall(data or text))
    block = _realigned(block) + "\nM  END\n"
    record = Record.of_text(block, place)
    if not end:
        record = record.failed("invalid molfile: it has no 'M  END' line")
    elif "\nM  END" in data:
        record = record.failed("invalid SDF: molfiles follow each other with no '$$$$' between")
    elif reading.structure_column or reading.names or _NO_ATOMS.match(block.split("\n", 3)[-1]):
        title = record.id
        record = choose(source, tuple(cells), reading).record(cells, place)
        record.id = title
    record.cells = cells
    if reading.id_column or not record.id:
        record.id = cells.get(id_column(tuple(cells), reading) or "") or record.id
    return record


def _realigned(block: str) -> str:
    """Put three lines above the counts line, as blank ones are easily added or lost."""
    counts = _COUNTS_LINE.search(block)
    if counts is None:
        return block
    header = block[: counts.start()].split("\n")[:-1]
    while len(header) > 3 and not header[0].strip():
        del header[0]
    if len(header) == 2 and not header[1].strip() and header[0].startswith(" "):
        header.insert(0, "")
    return "\n".join([*[*header, "", "", ""][:3], block[counts.start() :]])


def _spectra(
    source: Source, reading: Reading, fields: Callable[[Iterable[str]], Fields]
) -> Iterator[Record]:
    for number, cells in fields(source.lines()):
        choice = choose(source.name, tuple(cells), reading)
        yield choice.record(cells, f"{source.name}, line {number}")


def _mgf_fields(lines: Iterable[str]) -> Fields:
    start = 0
    pairs: list[tuple[str, str]] = []
    for number, line in enumerate(lines, 1):
        if line[0].isdigit():
            continue
        key, equals, value = line.strip().partition("=")
        if key.upper() == "BEGIN IONS":
            if start:
                yield start, _gathered(pairs)
            start, pairs = number, []
        elif equals and not key.startswith(("#", ";", "!", "/")):
            pairs.append((key.strip(), value.strip()))
    if start:
        yield start, _gathered(pairs)


def _msp_fields(lines: Iterable[str]) -> Fields:
    """A record ends with its peaks or, if it has none, at the next name."""
    start, ended, named = 1, False, False
    pairs: list[tuple[str, str]] = []
    for number, line in enumerate(lines, 1):
        key, colon, value = line.strip().partition(":")
        if not colon or not key[:1].isalpha():
            continue
        kind = key.lower().replace(" ", "")
        if ended or (named and kind == "name"):
            yield start, _with_commented(_gathered(pairs))
            start, named, pairs = number, False, []
        pairs.append((key.strip(), value.strip()))
        ended, named = kind == "numpeaks", named or kind == "name"
    if pairs:
        yield start, _with_commented(_gathered(pairs))


def _with_commented(cells: dict[str, str]) -> dict[str, str]:
    present = {key.lower() for key in cells}
    for key, value in _COMMENTED.findall(cells.get("Comments", "")):
        if key.lower() not in present:
            cells.setdefault(key, value)
    return cells


def _gathered(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    """The values of a repeated field get a line each."""
    values: dict[str, list[str]] = {}
    for key, value in pairs:
        values.setdefault(key, []).append(value)
    return {key: "\n".join(listed) for key, listed in values.items()}
