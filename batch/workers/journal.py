"""Keeps a run's finished pieces beside its output, so that the same command can resume."""

import hashlib
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import chain, islice
from pathlib import Path

import msgspec
import orjson
from filelock import FileLock, Timeout

from molkind.base.errors import MolkindError
from molkind.batch.records import Record
from molkind.batch.workers.tally import Tally

FORMAT = 2
_LOCK_WAIT_SECONDS = 2
# An exclusive lock lets the write-ahead log work on a network drive.
_SETTINGS = "PRAGMA locking_mode=EXCLUSIVE; PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL"
_TABLE = """CREATE TABLE pieces
    (position INTEGER PRIMARY KEY, job TEXT, digest BLOB, tally BLOB, data BLOB)"""


class Journal:
    """A piece is used again only if the job and the piece's own records are unchanged."""

    def __init__(self, database: sqlite3.Connection, job: str) -> None:
        self._database = database
        self._job = job

    def resume(self, records: Iterator[Record]) -> tuple[Tally, Iterator[Record]]:
        """The counts of what is already done, and the records that are left."""
        done, last = Tally(), 0
        left: list[Record] = []
        query = "SELECT position, digest, tally FROM pieces WHERE job = ? ORDER BY position"
        with closing(self._database.execute(query, [self._job])) as kept:
            for position, digest, encoded in kept:
                counted = msgspec.json.decode(encoded, type=Tally)
                left = list(islice(records, counted.records))
                if _digest(left) != digest:
                    break
                done.add(counted)
                last, left = position, []
        self._database.execute("DELETE FROM pieces WHERE position > ?", [last])
        done.resumed = done.records
        return done, chain(left, records)

    def append(self, records: Sequence[Record], counted: Tally, data: bytes) -> None:
        """Keep the output for these records."""
        row = (self._job, _digest(records), msgspec.json.encode(counted), data)
        self._database.execute("INSERT INTO pieces VALUES (NULL, ?, ?, ?, ?)", row)

    def pieces(self) -> Iterator[bytes]:
        """The data of all pieces."""
        rows = self._database.execute("SELECT data FROM pieces ORDER BY position")
        return (data for (data,) in rows)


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
        with closing(_reopened(path) or _created(path, output)) as database:
            try:
                yield Journal(database, job)
            except BaseException:
                worth_keeping = bool(database.execute("SELECT 1 FROM pieces LIMIT 1").fetchall())
                raise
    except sqlite3.Error as error:
        raise MolkindError(f"cannot write {output}: {error}") from error
    finally:
        if not worth_keeping:
            _remove(path)
        with suppress(OSError):  # Windows removes it on release.
            Path(lock.lock_file).unlink()
        lock.release()


def _reopened(path: Path) -> sqlite3.Connection | None:
    """None if there is no journal, or it is damaged or of another format: its work is redone."""
    if not path.exists():
        return None
    database = sqlite3.connect(path, isolation_level=None)
    with suppress(sqlite3.DatabaseError):
        database.executescript(_SETTINGS)
        checks = (database.execute(f"PRAGMA {name}") for name in ("user_version", "quick_check"))
        if [check.fetchall() for check in checks] == [[(FORMAT,)], [("ok",)]]:
            return database
    database.close()
    return None


def _created(path: Path, output: Path) -> sqlite3.Connection:
    _remove(path)
    path.touch(output.stat().st_mode & 0o666 | 0o600 if output.exists() else 0o666)
    database = sqlite3.connect(path, isolation_level=None)
    database.executescript(f"{_SETTINGS}; {_TABLE}; PRAGMA user_version={FORMAT}")
    return database


def _remove(path: Path) -> None:
    path.unlink(missing_ok=True)
    path.with_name(f"{path.name}-wal").unlink(missing_ok=True)


def _digest(records: Sequence[Record]) -> bytes:
    content = [
        (one.input, one.structure, one.holds, one.fallbacks, one.id, one.cells, one.error)
        for one in records
    ]
    return hashlib.sha256(orjson.dumps(content, default=str)).digest()[:16]
