"""Reads typed text, and lists that have one molecule on each line."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from molkind.base.notation import MAX_TEXT_LENGTH, is_identifier, split_name, starts_with_structure
from molkind.batch.reading.columns import check_named_columns
from molkind.batch.reading.errors import EmptyFileError
from molkind.batch.reading.sources import Source
from molkind.batch.reading.tables import HEAD_ROWS
from molkind.batch.records import MISSING, Holds, Input, Reading, Record

_SMILES_SUFFIXES = (".smi", ".smiles", ".cxsmi", ".cxsmiles", ".ism", ".can")


def typed_record(text: str, place: str, reading: Reading) -> Record:
    """The record for one typed structure or name. With `reading.names` it is never a structure."""
    if not reading.names:
        return Record.of_text(text, place)
    record = _whole(text, place, "name")
    record.id = text.strip() or None
    return record


def starts_with_smiles(source: Source, sample: Sequence[str]) -> bool:
    """Whether the file's name, or most of its lines, say that a name follows each structure."""
    named = sum(bool(split_name(line)[1]) for line in sample)
    return source.suffix in _SMILES_SUFFIXES or 2 * named > len(sample)


def list_input(source: Source, reading: Reading, heading_line: int) -> Input:
    """Lines of a molecule and a name. What follows a further tab goes in the column "comment"."""
    check_named_columns(source.name, (), reading)
    sample = [line for _, line in islice(_listed(source.head_text.split("\n")), HEAD_ROWS)]
    if not sample:
        raise EmptyFileError(f"{source.name} is empty, but for comments")
    has_comments = any(line.rstrip().count("\t") > 1 for line in sample)
    smiles_first = not reading.names and starts_with_smiles(source, sample)

    def records() -> Iterator[Record]:
        for number, line in _listed(source.lines()):
            if number > heading_line:
                record = _record(line, f"{source.name}, line {number}", reading, smiles_first)
                if has_comments and record.id:
                    record.id, _, record.cells["comment"] = record.id.partition("\t")
                yield record

    return Input(records, lambda: ["comment"] * has_comments, ("id", "input"))


def _listed(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """The lines that are neither blank nor comments."""
    for number, line in enumerate(lines, 1):
        if line.strip() and not line.startswith("# "):
            yield number, line.rstrip("\n")


def _record(line: str, place: str, reading: Reading, smiles_first: bool) -> Record:
    if len(line) > MAX_TEXT_LENGTH:
        return Record.of_text(line, place)
    is_indented = "\t" not in line.strip() and (reading.names or starts_with_structure(line))
    text, tab, name = (line.strip() if is_indented else line.rstrip()).partition("\t")
    if not tab:
        if not (smiles_first and starts_with_structure(text)) or is_identifier(text):
            return typed_record(text, place, reading)
        text, split_off = split_name(text, smiles_first=True)
        name = split_off or ""
    record = _whole(text, place, "name" if reading.names else "any")
    record.id = name.strip() or None
    return record


def _whole(text: str, place: str, holds: Holds) -> Record:
    text = text.strip()
    if len(text) > 1 and text[0] == text[-1] == '"':
        text = text[1:-1]
    return Record(text, None if text.lower() in MISSING else text, place=place, holds=holds)
