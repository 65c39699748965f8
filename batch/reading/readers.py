"""Turns whatever a user gives as INPUT into records. The content decides the format."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from pathlib import Path

from molkind.base.errors import MolkindError
from molkind.base.notation import starts_with_structure
from molkind.batch.reading import columns, tables
from molkind.batch.reading.blocks import block_input
from molkind.batch.reading.sources import Source
from molkind.batch.reading.tables import NoHeaderError, Table
from molkind.batch.records import Input, Reading, Record

_TABLE_SUFFIXES = (".csv", ".tsv")
_FILE_NAME = re.compile(r"\S*\.[a-z]{2,7}|.*\.(?i:csv|tsv|txt|smi|sdf|mol|mgf|msp|mztab|xlsx|gz)")
_SAMPLE_LINES = 100
_DEFAULT = Reading()


def read_records(arguments: Iterable[str], reading: Reading = _DEFAULT) -> Iterator[Record]:
    """The records of a command's INPUT arguments, in order."""
    return chain.from_iterable(one.records() for one in open_inputs(arguments, reading))


def open_inputs(arguments: Iterable[str], reading: Reading = _DEFAULT) -> list[Input]:
    """Open each argument: a structure, a file, a folder of files, or "-" for standard input."""
    inputs = []
    arguments = list(arguments)
    if arguments.count("-") > 1:
        raise MolkindError("standard input can be read only once")
    for position, argument in enumerate(arguments, 1):
        if argument == "-" or os.path.exists(argument):  # noqa: PTH110 Path refuses a long SMILES.
            paths = files_in(Path(argument))
            inputs += [open_source(Source.named(path, reading.encoding), reading) for path in paths]
        elif _FILE_NAME.fullmatch(argument[-300:]) and not _could_be_structure(argument):
            raise MolkindError(f"there is no file {argument}")
        else:
            text = os.fsencode(argument).decode(errors="backslashreplace")
            record = text_record(text, f"argument {position}", reading)
            inputs.append(
                _resolved(Input(partial(iter, [record]), tuple, ("id", "input")), reading)
            )
    return inputs


def files_in(path: Path) -> list[Path]:
    """A folder's files by name, less hidden ones and markers such as _SUCCESS; or the one file."""
    if not path.is_dir():
        return [path]
    files = [one for one in path.iterdir() if one.is_file() and one.name[0] not in "._"]
    if not files:
        raise MolkindError(f"the folder {path} has no files")
    return sorted(files)


def open_source(source: Source, reading: Reading = _DEFAULT) -> Input:
    """Open one file, upload or pasted text. Nothing in it is ever taken for a path."""
    if tables.is_binary_table(source):
        opened = _table_input(_headed_table(source, reading), reading)
    elif re.search(r"^(MTD|SMH)\t", source.head_text, re.MULTILINE):
        opened = _table_input(_mztab(source), reading)
    else:
        opened = block_input(source, reading) or _text_input(source, reading)
    return _resolved(opened, reading)


def text_record(text: str, place: str = "", reading: Reading = _DEFAULT) -> Record:
    """The record for one structure or, with `reading.names`, for one name."""
    if reading.names:
        return Record(text.strip(), text.strip() or None, text.strip() or None, place=place)
    return Record.of_text(text, place)


def _could_be_structure(argument: str) -> bool:
    word = argument.split()[0]
    return starts_with_structure(word) and (word == argument or "." not in argument[len(word) :])


def _resolved(opened: Input, reading: Reading) -> Input:
    if not reading.names:
        return opened
    from molkind.batch.names import with_structures

    return replace(opened, records=lambda: with_structures(opened.records()))


def _headed_table(source: Source, reading: Reading) -> Table:
    try:
        recognise = partial(columns.header_score, reading=reading)
        # Each row of a MetaboLights MAF stands for a feature, even if nothing is said of it.
        is_maf = b"metabolite_identification" in source.head.lower()
        return tables.read_table(source, recognise, sheet=reading.sheet, keep_empty=is_maf)
    except NoHeaderError as error:
        raise NoHeaderError(f"{error}. Choose one with --structure-column") from error


def _table_input(table: Table, reading: Reading) -> Input:
    columns.check_named_columns(table.name, table.columns, reading)
    choice = columns.choose(table.name, tuple(table.columns), reading)
    if not choice.structures:
        message = tables.no_column_message(table.name, "structure", table.columns)
        raise MolkindError(f"{message}. Choose one with --structure-column")
    # A stray separator moves every cell after it, so only the first column can then be trusted.
    in_first_column = choice.structures[0] == table.columns[0]

    def records() -> Iterator[Record]:
        for row in table.rows():
            record = choice.record(row.cells, f"{table.name}, row {row.number}")
            if row.overflows and (not in_first_column or record.input.startswith("InChI=")):
                record = record.failed(
                    "the row has more cells than the header: put quotation marks around a cell "
                    "that holds the separator"
                )
            yield record

    return Input(records, lambda: table.columns, () if choice.id else ("id",), table.types)


def _mztab(source: Source) -> Table:
    """The small molecule section. The feature and evidence sections only repeat its structures."""
    source.keep()
    lines = tables.delimited(source, "\t")
    number, heading = next((line for line in lines() if line[1][0] == "SMH"), (0, ()))
    if not heading:
        raise MolkindError(f"{source.name} is mzTab with no small molecule section (SMH)")
    return tables.table_from(
        source.name,
        lambda: ((n, cells[1:]) for n, cells in lines() if cells[0] == "SML"),
        (number, list(filter(None, heading[1:]))),
    )


def _text_input(source: Source, reading: Reading) -> Input:
    """A table with a header, a list with the structure first, or a table without a header."""
    lines = [line for _, line in islice(_listed(source.head_text.split("\n")), _SAMPLE_LINES)]
    if not lines:
        return _list_input(source, reading, lines)
    try:
        table = _headed_table(source, reading)
    except NoHeaderError:
        if reading.names and not reading.structure_column:
            return _list_input(source, reading, lines)
        leading = sum(starts_with_structure(line.lstrip('"').replace('"', " ")) for line in lines)
        if 2 * leading < len(lines) or any(
            re.match(r"(?!InChI=)[^\s,;]+[,;]", line) for line in lines[:1]
        ):
            if unheaded := _unheaded_input(source, reading):
                return unheaded
            if source.suffix in _TABLE_SUFFIXES or _has_structures_further_right(lines):
                raise
        if reading.structure_column:
            raise
        return _list_input(source, reading, lines)
    if _is_list_after_all(source, table, lines, reading):
        return _list_input(source, reading, lines)
    return _table_input(table, reading)


def _is_list_after_all(source: Source, table: Table, lines: list[str], reading: Reading) -> bool:
    """A list's line such as "not_a_smiles" can pass for a header, and must not hide other lines."""
    if reading.names or reading.structure_column:
        return False
    first = table.columns[0]
    if len(table.columns) == 1 and _is_list_header(first, reading) and " " in first:
        return True
    if source.suffix in _TABLE_SUFFIXES:
        return False
    scores = [columns.header_score(column, reading) for column in table.columns]
    above = lines[: next((at for at, line in enumerate(lines) if first in line), 0)]
    if scores[0] == columns.CERTAIN:
        return any(map(starts_with_structure, above))
    mostly_structures = 2 * sum(map(starts_with_structure, lines)) >= len(lines)
    if scores[0]:
        return len(scores) == 1 or mostly_structures
    return mostly_structures and starts_with_structure(first)


def _is_list_header(line: str, reading: Reading) -> bool:
    word = line.split()[0]
    return "=" not in word and columns.header_score(word, reading) == columns.CERTAIN


def _has_structures_further_right(lines: Sequence[str]) -> bool:
    def has_one(line: str) -> bool:
        first, *others = re.split(r'[\s,;"]+', line.strip())
        return not starts_with_structure(first) and any(map(_is_plainly_structure, others))

    return len(lines) > 1 and 2 * sum(map(has_one, lines)) >= len(lines)


def _is_plainly_structure(cell: str) -> bool:
    return len(cell) > 2 and starts_with_structure(cell)


def _unheaded_input(source: Source, reading: Reading) -> Input | None:
    """A table whose very first row has a structure. Its columns are called "column 1" and so on."""
    lines_start_with_inchi = source.head_text.lstrip().startswith("InChI=")
    for separator in "\t,; ":
        head = [cells for _, cells in tables.head_rows(source, separator)]
        if not head or len(head[0]) < 2:
            continue
        names = [f"column {position}" for position in range(1, len(head[0]) + 1)]
        found = [
            name
            for at, name in enumerate(names)
            if starts_with_structure(head[0][at])
            and 2 * sum(_is_plainly_structure("".join(row[at : at + 1])) for row in head)
            >= len(head)
        ]
        is_list = found[:1] == names[:1] and (separator in "\t " or lines_start_with_inchi)
        if not found or is_list:
            continue
        if len(found) > 1 and not reading.structure_column:
            raise MolkindError(columns.ambiguity_message(source.name, found))
        chosen = reading.structure_column or found[0]
        label = reading.id_column or next(
            n for n in names if n != tables.find_column(names, chosen)
        )
        lines = tables.delimited(source, separator)
        table = tables.table_from(source.name, lines, (0, names), separator)
        return _table_input(table, replace(reading, structure_column=chosen, id_column=label))
    return None


def _listed(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """The lines that are neither blank nor comments."""
    for number, line in enumerate(lines, 1):
        if line.strip() and not line.startswith("# "):
            yield number, line.rstrip("\n")


def _list_input(source: Source, reading: Reading, sample: Sequence[str]) -> Input:
    """Lines of a structure and a name. What follows a further tab goes in the column "comment"."""
    columns.check_named_columns(source.name, (), reading)
    has_header = bool(sample) and not reading.names and _is_list_header(sample[0], reading)
    has_comments = any(line.rstrip().count("\t") > 1 for line in sample)

    def records() -> Iterator[Record]:
        for number, line in islice(_listed(source.lines()), has_header, None):
            place = f"{source.name}, line {number}"
            if line.startswith("\t") and ("\t" in line.strip() or not starts_with_structure(line)):
                record = Record(id=line.strip(), place=place)
            else:
                record = text_record(
                    line.partition("\t")[0] if reading.names else line, place, reading
                )
                if reading.names:
                    record.id = line.partition("\t")[2].strip() or record.id
            if has_comments and record.id:
                record.id, _, record.cells["comment"] = record.id.partition("\t")
            yield record

    return Input(records, lambda: ["comment"] * has_comments, ("id", "input"))
