"""What sweeps have found, in the user's cache. It is keyed by content, so registries share it."""

import sqlite3
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from molkind.base.cache import cached
from molkind.ontology.ontology import Rows

# A set of rows is an integer, with a bit for each row.
RowSet = int

_FILE = "sweeps-2.sqlite"
_SCHEMA = """
CREATE TABLE IF NOT EXISTS rules (
    key TEXT PRIMARY KEY, tried BLOB NOT NULL, matched BLOB NOT NULL, whole INTEGER NOT NULL
);
CREATE TABLE IF NOT EXISTS passed (key TEXT PRIMARY KEY);
CREATE TABLE IF NOT EXISTS sets (name TEXT PRIMARY KEY, rows BLOB NOT NULL);
"""


class Swept(NamedTuple):
    """The rows within its genus on which a rule has been tried, and those that it matched.

    `whole` says that they were once all the rows of its genus.
    """

    tried: RowSet = 0
    matched: RowSet = 0
    whole: bool = False


class SweepCache:
    """Several processes may use it at once. A damaged file is begun afresh."""

    def __init__(self, folder: Path) -> None:
        self._database = cached(folder / _FILE, _connect, _create)

    def swept(self, key: str) -> Swept | None:
        """What is known of the rule with this key."""
        query = "SELECT tried, matched, whole FROM rules WHERE key = ?"
        found = self._database.execute(query, [key]).fetchone()
        return Swept(_unpacked(found[0]), _unpacked(found[1]), found[2]) if found else None

    def keep_swept(self, rules: Mapping[str, Swept]) -> None:
        """Store what is now known of these rules."""
        rows = [(key, *map(_packed, one[:2]), one.whole) for key, one in rules.items()]
        self._write("INSERT OR REPLACE INTO rules VALUES (?, ?, ?, ?)", rows)

    def named(self, name: str) -> RowSet | None:
        """The set that a record's scores name."""
        found = self._database.execute("SELECT rows FROM sets WHERE name = ?", [name]).fetchone()
        return _unpacked(found[0]) if found else None

    def keep_named(self, sets: Mapping[str, RowSet]) -> None:
        """Store sets by name."""
        rows = [(name, _packed(rows)) for name, rows in sets.items()]
        self._write("INSERT OR IGNORE INTO sets VALUES (?, ?)", rows)

    def has_passed(self, key: str) -> bool:
        """Whether the trial with this key was passed."""
        return bool(self._database.execute("SELECT 1 FROM passed WHERE key = ?", [key]).fetchone())

    def keep_passed(self, keys: Iterable[str]) -> None:
        """Note that these trials were passed."""
        self._write("INSERT OR IGNORE INTO passed VALUES (?)", ((key,) for key in keys))

    def close(self) -> None:
        """Close the database."""
        self._database.close()

    def _write(self, statement: str, rows: Iterable[tuple[object, ...]]) -> None:
        with self._database:
            self._database.executemany(statement, rows)


def row_set(rows: Rows | list[int]) -> RowSet:
    """The set of these rows."""
    mask = np.zeros(int(np.max(rows, initial=0)) + 1, dtype=bool)
    mask[rows] = True
    return int.from_bytes(np.packbits(mask, bitorder="little").tobytes(), "little")


def mask_of(rows: RowSet, length: int) -> NDArray[np.bool_]:
    """For each row up to `length`, whether it is in the set."""
    octets = np.frombuffer(rows.to_bytes(length // 8 + 1, "little"), dtype=np.uint8)
    return np.unpackbits(octets, count=length, bitorder="little").view(bool)


def rows_of(rows: RowSet) -> Rows:
    """The set's rows, in order."""
    return np.flatnonzero(mask_of(rows, rows.bit_length()))


def _connect(path: Path) -> sqlite3.Connection:
    database = sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", timeout=120, uri=True)
    database.executescript(_SCHEMA)
    return database


def _create(path: Path) -> None:
    path.write_bytes(b"")


def _packed(rows: RowSet) -> bytes:
    return zlib.compress(rows.to_bytes(rows.bit_length() // 8 + 1, "little"), 1)


def _unpacked(packed: bytes) -> RowSet:
    return int.from_bytes(zlib.decompress(packed), "little")
