"""Keeps a run's finished pieces beside its output, so that the same command can resume."""

import hashlib
import struct
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import chain, islice
from pathlib import Path
from typing import IO, NamedTuple

import orjson
from filelock import FileLock, Timeout

from molkind.base.errors import MolkindError
from molkind.batch.records import Record

FORMAT = 1
_LOCK_WAIT_SECONDS = 2
# Records, empty ones, errors; a hash of the records; the length and checksum of the data.
_FRAME = struct.Struct("<III16sQI")


class Piece(NamedTuple):
    """The output for some consecutive records, and how many were empty or had errors."""

    records: int
    empty: int
    errors: int
    data: bytes


class Journal:
    """A piece is used again only if the job and the piece's own records are unchanged."""

    def __init__(self, file: IO[bytes], job: str) -> None:
        self._file = file
        self._header = f"molkind journal {FORMAT} {job}\n".encode()
        file.seek(0)
        if file.read(len(self._header)) != self._header:
            file.truncate(0)
            file.seek(0)
            file.write(self._header)

    def resume(self, records: Iterator[Record]) -> tuple[Piece, Iterator[Record]]:
        """The counts of what is already done, and the records that are left."""
        done = Piece(0, 0, 0, b"")
        end = len(self._header)
        left: list[Record] = []
        for digest, piece in self._frames():
            left = list(islice(records, piece.records))
            if _digest(left) != digest:
                break
            counts = (a + b for a, b in zip(done[:3], piece[:3], strict=True))
            done, end, left = Piece._make((*counts, b"")), self._file.tell(), []
        self._file.truncate(end)
        self._file.seek(end)
        return done, chain(left, records)

    def append(self, records: Sequence[Record], piece: Piece) -> None:
        """Keep the piece for these records."""
        sizes = (*piece[:3], _digest(records), len(piece.data), zlib.crc32(piece.data))
        self._file.write(_FRAME.pack(*sizes) + piece.data)
        self._file.flush()

    def pieces(self) -> Iterator[bytes]:
        """The data of all pieces."""
        return (piece.data for _, piece in self._frames())

    def _frames(self) -> Iterator[tuple[bytes, Piece]]:
        """Stops at a frame that a killed run left unfinished."""
        end = self._file.seek(0, 2)
        self._file.seek(len(self._header))
        while len(frame := self._file.read(_FRAME.size)) == _FRAME.size:
            records, empty, errors, digest, length, checksum = _FRAME.unpack(frame)
            data = self._file.read(min(length, end))
            if not records or zlib.crc32(data) != checksum:
                return
            yield digest, Piece(records, empty, errors, data)


@contextmanager
def open_journal(output: Path, job: str) -> Iterator[Journal]:
    """The output's journal. It is removed when the block succeeds, or if it holds nothing."""
    output.parent.mkdir(parents=True, exist_ok=True)
    path = output.with_name(f".{output.name}.resume")
    lock = FileLock(output.with_name(f".{output.name}.lock"), _LOCK_WAIT_SECONDS)
    try:
        lock.acquire()
    except Timeout as error:
        raise MolkindError(f"another run is writing {output}") from error
    worth_keeping = False
    try:
        with path.open("a+b") as file:
            if output.exists():
                path.chmod(output.stat().st_mode | 0o600)
            journal = Journal(file, job)
            try:
                yield journal
            except BaseException:
                worth_keeping = next(journal.pieces(), None) is not None
                raise
    finally:
        if not worth_keeping:
            path.unlink(missing_ok=True)
        with suppress(OSError):  # Windows removes it on release.
            Path(lock.lock_file).unlink()
        lock.release()


def _digest(records: Sequence[Record]) -> bytes:
    content = [(one.input, one.structure, one.id, one.cells, one.error) for one in records]
    return hashlib.sha256(orjson.dumps(content, default=str)).digest()[:16]
