"""Where output goes, and in which format."""

import gzip
import os
import shutil
import stat
import sys
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, cast

from molkind.base.errors import MolkindError
from molkind.base.files import replacing
from molkind.batch.writing.table_writers import TABLE_WRITERS, Rows

_FORMAT_OF_SUFFIX = {"txt": "text", "json": "jsonl", "ndjson": "jsonl", "pq": "parquet", "": "text"}
_BINARY_FORMATS = ("xlsx", "parquet")


def format_name(chosen: str | None, output: Path | None, known: Collection[str]) -> str:
    """The format that was chosen, or else the one that the output's name implies, or text."""
    suffix = Path(output.name.lower().removesuffix(".gz")).suffix[1:] if output else ""
    name = chosen.lower() if chosen else _FORMAT_OF_SUFFIX.get(suffix, suffix)
    if name not in known:
        raise MolkindError(f"{name!r} is not an output format: give --format {'|'.join(known)}")
    if name in _BINARY_FORMATS and output is None and sys.stdout.isatty():
        raise MolkindError(f"{name} is not for a terminal: give --output FILE")
    return name


def is_stream(output: Path) -> bool:
    """Whether the path is a pipe or device, which must be written to and never replaced."""
    return output.parent in (Path("/dev"), Path("/dev/fd")) or (
        output.exists() and not output.is_file()
    )


@contextmanager
def reporting_write_errors(output: Path | None) -> Iterator[None]:
    """Turn a full disk or a missing permission into a message."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        cause = error.strerror or error
        raise MolkindError(f"cannot write {output or 'the output'}: {cause}") from error


@contextmanager
def writing(output: Path | None) -> Iterator[IO[bytes]]:
    """Standard output, or a file that is replaced only if the block succeeds. `.gz` is zipped."""
    with reporting_write_errors(output), ExitStack() as stack:
        if output is None:
            out: IO[bytes] = sys.stdout.buffer
            stack.callback(out.flush)
        elif is_stream(output):
            out = stack.enter_context(output.open("ab"))
        else:
            scratch = stack.enter_context(replacing(output.resolve()))
            out = stack.enter_context(scratch.open("wb"))
            if output.exists():
                shutil.copymode(output, scratch)
            if output.suffix.lower() == ".gz":
                zipped = gzip.GzipFile(output.name, "wb", compresslevel=3, fileobj=out)
                out = cast(IO[bytes], stack.enter_context(zipped))
        yield out


def write_table(
    columns: Sequence[str], rows: Rows, chosen: str | None = None, output: Path | None = None
) -> None:
    """Write a table to a file or standard output, in any format of `TABLE_WRITERS`."""
    write = TABLE_WRITERS[format_name(chosen, output, TABLE_WRITERS)]
    with writing(output) as out:
        write(columns, rows, out)


def refuse_to_replace(
    output: Path | None, inputs: Iterable[str | Path | None], *more_outputs: Path | None
) -> None:
    """Raise if an output is a folder, an input or another output, under whatever name.

    `inputs` are files, folders, "-" for standard input, or text that names no file. An `output`
    of None is standard output, which the shell may have pointed at a file.
    """
    from molkind.batch.reading.readers import files_in

    taken: dict[object, str] = {}
    for name in filter(None, inputs):
        if str(name) == "-":
            taken[_stream_identity(sys.stdin)] = "the input, which is on standard input"
        elif os.path.exists(name):  # noqa: PTH110 Path refuses a long SMILES.
            taken |= {_identity(file): f"the input {file}" for file in files_in(Path(name))}
    for path in (output, *filter(None, more_outputs)):
        if path and path.is_dir():
            raise MolkindError(f"the output {path} is a folder")
        identity = _identity(path) if path else _stream_identity(sys.stdout)
        if identity is not None and identity in taken:
            raise MolkindError(f"the output {path or 'stream'} would replace {taken[identity]}")
        taken[identity] = f"the other output, {path or 'standard output'}"


def _identity(path: Path) -> object:
    """The same for every name of a file, even one that is yet to be made. None for a device."""
    try:
        return _file_identity(path.stat())
    except OSError:
        return os.path.normcase(os.path.realpath(path))


def _stream_identity(stream: IO[str] | None) -> object:
    try:
        return _file_identity(os.fstat(stream.fileno())) if stream else None
    except (OSError, ValueError):
        return None


def _file_identity(status: os.stat_result) -> object:
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None
