"""Where output goes, and in which format."""

import gzip
import shutil
import sys
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from os.path import exists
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


def refuse_to_replace(output: Path | None, arguments: Sequence[str]) -> None:
    """Raise if the output is a folder, or one of the input files that the arguments name."""
    from molkind.batch.reading.readers import files_in

    if output is None or not output.exists():
        return
    if output.is_dir():
        raise MolkindError(f"the output {output} is a folder")
    for file in (file for name in filter(exists, arguments) for file in files_in(Path(name))):
        if output.is_file() and output.samefile(file):
            raise MolkindError(f"the output would replace the input {file}")
