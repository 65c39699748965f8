"""Turns whatever a user gives as INPUT into records. The content decides the format."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from pathlib import Path

from molkind.base.errors import MolkindError
from molkind.base.notation import starts_with_structure
from molkind.batch.reading.cells import whole_characters
from molkind.batch.reading.errors import DamagedFileError, EmptyFileError, UnreadFormatError
from molkind.batch.reading.fields import fields_input
from molkind.batch.reading.lists import typed_record
from molkind.batch.reading.molfiles import sdf_input
from molkind.batch.reading.rows import mztab_input, rows_input
from molkind.batch.reading.sources import Source
from molkind.batch.reading.tables import is_binary_table
from molkind.batch.reading.unread import refuse_unread_text
from molkind.batch.records import Input, Reading, Record

_SUFFIXES = "csv|tsv|txt|smi|sdf|mol|mgf|msp|mztab|xlsx|parquet|jsonl?|gz|zip"
_FILE_NAME = re.compile(rf"\S*\.[a-z]{{2,7}}|.*\.(?i:{_SUFFIXES})|(\.{{0,2}}|~)/\S+")
_MZTAB = re.compile(r'^"?(?:SMH|MTD(?=\W+(?i:mzTab-)))"?([\t,;])', re.MULTILINE)
_DEFAULT = Reading()


def read_records(arguments: Iterable[str], reading: Reading = _DEFAULT) -> Iterator[Record]:
    """The records of a command's INPUT arguments, in order."""
    return chain.from_iterable(one.records() for one in open_inputs(arguments, reading))


def open_inputs(arguments: Iterable[str], reading: Reading = _DEFAULT) -> list[Input]:
    """Open each argument: a molecule, a file, a folder of files, or "-" for standard input."""
    inputs = []
    arguments = list(arguments)
    if arguments.count("-") > 1:
        raise MolkindError("standard input can be read only once")
    for position, argument in enumerate(arguments, 1):
        if argument == "-" or os.path.exists(argument):  # noqa: PTH110 Path refuses a long SMILES.
            paths = files_in(Path(argument))
            inputs += [open_source(Source.named(path, reading.encoding), reading) for path in paths]
        elif _FILE_NAME.fullmatch(argument[-300:]) and not _could_be_structure(argument):
            raise DamagedFileError(f"there is no file {argument}")
        else:
            text = os.fsencode(argument).decode(errors="backslashreplace")
            records = text_records(text, f"argument {position}", reading)
            inputs.append(Input(partial(iter, records), tuple, ("id", "input")))
    return inputs


def files_in(path: Path) -> list[Path]:
    """A folder's files by name, less hidden ones and markers such as _SUCCESS; or the one file."""
    if not path.is_dir():
        return [path]
    files = [one for one in path.iterdir() if one.is_file() and one.name[0] not in "._"]
    if not files:
        raise EmptyFileError(f"the folder {path} has no files")
    return sorted(files)


def open_source(source: Source, reading: Reading = _DEFAULT) -> Input:
    """Open one file, upload or pasted text. Nothing in it is ever taken for a path."""
    inputs = [_opened(member, reading) for member in source.members()]
    return inputs[0] if len(inputs) == 1 else _in_turn(inputs)


def text_records(text: str, place: str = "", reading: Reading = _DEFAULT) -> list[Record]:
    """The one record of typed text or, if it is an SDF, a record for each molfile."""
    text = whole_characters(text)
    if "M  END" in text and re.search(r"^\${4}", text, re.MULTILINE):
        return list(_opened(Source(place or "the SDF", text.encode(), "utf-8"), reading).records())
    return [text_record(text, place, reading)]


def text_record(text: str, place: str = "", reading: Reading = _DEFAULT) -> Record:
    """The record for one typed structure or name."""
    return typed_record(whole_characters(text), place, reading)


def _opened(source: Source, reading: Reading) -> Input:
    if is_binary_table(source):
        if source.members() != [source]:
            raise UnreadFormatError(f"{source.name} is an archive in an archive. Unpack it first")
        return rows_input(source, reading)
    refuse_unread_text(source.name, source.head_text)
    if mztab := _MZTAB.search(source.head_text):
        return mztab_input(source, reading, mztab[1])
    return (
        sdf_input(source, reading) or fields_input(source, reading) or rows_input(source, reading)
    )


def _in_turn(inputs: Sequence[Input]) -> Input:
    """An archive's members, as one input."""
    return Input(
        lambda: chain.from_iterable(one.records() for one in inputs),
        lambda: list({name: None for one in inputs for name in one.columns()}),
        tuple(sorted({name for one in inputs for name in one.unlisted})),
    )


def _could_be_structure(argument: str) -> bool:
    word = argument.split()[0]
    return starts_with_structure(word) and (word == argument or "." not in argument[len(word) :])
