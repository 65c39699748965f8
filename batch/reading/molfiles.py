"""Cuts an SDF into molfiles. RDKit reads them in a worker, where it can be stopped."""

import re
from collections.abc import Iterator
from functools import cache, partial
from itertools import islice

from molkind.base.notation import MAX_TEXT_LENGTH
from molkind.batch.reading.columns import check_named_columns, choose, id_column
from molkind.batch.reading.fields import gathered, keys_of
from molkind.batch.reading.sources import Source
from molkind.batch.records import TOO_LONG, Input, Reading, Record

_COUNTS_LINE = re.compile(r"^[ \d]{6}.*V[23]000[ \t]*$", re.MULTILINE | re.IGNORECASE)
_NO_ATOMS = re.compile(r"  0  0(?!.*V3000)|.*\n.*\nM  V30 COUNTS 0 ")
_DATA_ITEM = re.compile(r"^>[^<\n]*<(.*)>.*\n((?:.+\n)*?)(?=^\s*$|^>[^<\n]*<|\Z)", re.MULTILINE)
_RECORDS_TO_CHECK = 1000


def sdf_input(source: Source, reading: Reading) -> Input | None:
    """The input, if the source is an SDF or a molfile."""
    head = source.head_text
    in_table = re.search(r'^M  END\s*"', head, re.MULTILINE) and source.suffix != ".sdf"
    has_molfile = _COUNTS_LINE.search(head) or re.search(r"^(M  END|\${4})", head, re.MULTILINE)
    if in_table or not has_molfile:
        return None
    records = partial(_molfiles, source, reading)

    def keys(limit: int | None = None) -> list[str]:
        source.keep()
        return keys_of(lambda: islice(records(), limit))

    if reading.structure_column or reading.id_column:
        check_named_columns(source.name, keys(_RECORDS_TO_CHECK), reading)
    return Input(records, cache(keys), ("id",))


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
    cells = gathered((key, value.strip()) for key, value in _DATA_ITEM.findall(data or text))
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
